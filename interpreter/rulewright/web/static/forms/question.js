// The open question, or the dice that are wanted from the table.

import {
  afterModal,
  closeModal,
  isModalOpen,
  isTouch,
  openModal,
  problemLine,
  submitting,
  trying,
} from "../dialogs.js";
import { button, classes, find, h, sentence } from "../dom.js";
import { isOnMap, startPicking } from "../map/picking.js";
import { member } from "../panels/status.js";
import { send, store } from "../store.js";
import { showTab } from "../tabs.js";
import { dock, focusIn, undock } from "./dock.js";
import { making } from "./form.js";
import { control, filterFor, worded } from "./inputs.js";
import { showProspects } from "./prospects.js";

const MANY = 12;
let shown = "null",
  takenOver = null; // the id of a player's question that the referee is answering

// It never takes the keyboard from a dialog or from half-typed words, whose next keys would then answer the question.
export function focusQuestion() {
  const isTyping = find("#talk input:focus:valid, textarea:focus");
  if (find("#prompt form") && !isModalOpen() && !isTyping) focusIn("prompt");
}

afterModal(focusQuestion);

export function drawQuestion({ question, referee }) {
  const player = question?.id !== takenOver && question?.player;
  // The story so far is left out, so that nothing else that happens wipes a half-typed answer.
  const signature = JSON.stringify(question && { ...question, story: null, player });
  if (signature === shown) return;
  shown = signature;
  if (!(question?.yours || question?.backable || question?.cancellable)) return undock("prompt");
  const [problem, complain] = problemLine();
  const reply = (name, body = () => ({})) =>
    trying(() => making(() => send(name, { ...body(), question: question.id })), complain);
  const hasGoneFar = () => referee && store.state.question.story.some((line) => line.kind === "throw");
  const cancel = () => (hasGoneFar() ? confirmCancel() : reply("cancel")());
  const ways = [
    question.cancellable && button("Cancel", cancel, { class: "quiet", title: "None of the step happens" }),
    question.backable && button("Back", reply("back"), { class: "quiet" }),
  ];
  if (!question.yours)
    return dock("prompt", { title: `Waiting for ${question.by}` }, h("div.row.end", {}, ways), problem);
  if (player) return dock("prompt", { title: `Waiting for ${player}` }, standBy(question, ways), problem);
  const { form, pick } = (question.kind === "throw" ? throwing : asking)(question, reply);
  // Enter takes the default, as at a terminal. The first button might be a hit that nobody threw for.
  const leave =
    question.leavable &&
    !question.default &&
    button(
      "Leave it to the rules",
      reply("answer", () => ({ value: null })),
      { "data-first": form.matches(".buttons"), class: form.matches(".buttons") && "primary" },
    );
  const whose = question.whose
    ? `For ${question.whose}. ${sidesOf(question) ? "Choose" : "Type"} what each die shows.`
    : referee && member(question.for) && `For ${question.by}.`;
  const foot = find(".submit", form) ?? form.appendChild(h("div.row.end"));
  foot.prepend(...[...ways, leave].filter(Boolean));
  dock(
    "prompt",
    { title: question.kind === "throw" ? `Throw ${question.text.replace(/\?$/, "")}` : sentence(question.text), pick },
    question.within?.length > 1 && h("p", {}, sentence(question.within.join(" › "))),
    (whose || pick) && h("p.hint", {}, whose, pick && " You can pick on the map."),
    problem,
    form,
  );
  complain(sentence(question.refusal ?? ""));
  if (!find("textarea:focus")) showTab("table");
  focusQuestion();
}

function confirmCancel() {
  const { title } = store.state.question,
    warning = "All of it is thrown away, with its dice and answers so far. Back takes back only the last answer.";
  const form = submitting("Throw it away", [], () => send("cancel", { question: store.state.question?.id }));
  find(".row", form).prepend(button("Go on with it", closeModal));
  openModal(`Cancel “${sentence(title)}”?`, h("p", {}, warning), form);
  find("button", form).focus();
}

function standBy(question, ways) {
  const takeOver = () => {
    takenOver = question.id;
    drawQuestion(store.state);
  };
  return [h("p.hint", {}, sentence(question.text)), h("div.row.end", {}, ways, button("Answer for them", takeOver))];
}

function asking(question, reply) {
  const { type, aim } = question,
    answer = (value) => reply("answer", () => ({ value }));
  if (type.choices && !(type.kind === "cell" && store.state.map)) {
    const choices = [...type.choices, ...(type.optional ? [{ value: "none", label: "none" }] : [])];
    const take = (choice) => answer(choice.value)();
    const pick = isOnMap(choices) ? () => startPicking({ choices, take, aim, confirming: true }) : null;
    const form = buttons(choices, question.default, answer);
    if (question.has_prospects) showProspects(form, question.id);
    return { form, pick };
  }
  const isOnBoard = type.kind === "cell" && store.state.map;
  const param = { name: type.kind === "cell" ? "Where" : "Answer", type, default: question.default };
  const mayBeBlank = question.default || (question.leavable && type.kind === "words");
  const field = control({ ...param, required: !mayBeBlank || isOnBoard }, undefined, aim);
  const onsubmit = reply("answer", () => ({ value: field.read() === null ? "none" : (field.read() ?? null) }));
  const submit = h("button.primary", { "data-first": Boolean(field.pick) && isTouch() }, "Answer");
  const usual = type.item && question.default && h("p.hint", {}, `If you choose none: ${question.default}.`);
  const suggested = isOnBoard && question.default && button(`Use ${question.default}`, answer(null));
  const none = usual && type.several?.[0] === 0 && button("None of them", answer([]));
  return {
    form: h("form", { onsubmit }, field.row, usual, h("div.row.end.submit", {}, none, suggested, submit)),
    pick: field.pick,
  };
}

function buttons(choices, usual, answer) {
  const first = choices.find((choice) => choice.label === usual);
  const made = choices.map((choice) =>
    button(worded(choice), answer(choice.value), {
      class: choice === first && "primary",
      "data-first": choice === first,
      "aria-label": sentence(choice.label),
      title: choice.detail,
    }),
  );
  const look = classes(choices.some((choice) => choice.detail) && "detailed");
  return h("form.buttons", {}, choices.length > MANY && filterFor(made), h("div.choices", { class: look }, made));
}

// The label and value of each side, for a die that shows no numbers.
function sidesOf({ die, sides }) {
  if (die === "dF") return Object.entries({ "+": 1, "0 (blank)": 0, "-": -1 });
  // Sides that look alike cannot be told apart, so the first stands for them all.
  return sides && [...new Set(sides)].map((side) => [side, sides.indexOf(side) + 1]);
}

function throwing(question, reply) {
  const symbols = sidesOf(question);
  const sides = question.die.match(/^d(\d+)$/)?.[1];
  const bySymbols = (index) =>
    h(
      "select",
      { required: true, "aria-label": `Die ${index + 1}` },
      h("option", { value: "" }, `Die ${index + 1} shows…`),
      symbols.map(([label, value]) => h("option", { value: String(value) }, label)),
    );
  const byNumber = (index) =>
    h("input.face", {
      type: "number",
      required: true,
      placeholder: question.die,
      min: sides && (sides === "10" || sides === "100" ? 0 : 1),
      max: sides,
      "aria-label": `${question.die}, die ${index + 1}`,
    });
  const faces = Array.from({ length: question.count }, (_, index) => (symbols ? bySymbols : byNumber)(index));
  const onsubmit = reply("throw", () => ({ faces: faces.map((face) => Number(face.value)) }));
  const forMe = reply("throw", () => ({ faces: null }));
  const form = h(
    "form",
    { onsubmit },
    h("div.row", {}, faces),
    h("div.row.end.submit", {}, button("Throw for me", forMe), h("button.primary", {}, "Use these")),
  );
  return { form, pick: null };
}
