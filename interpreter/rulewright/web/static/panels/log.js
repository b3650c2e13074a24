// The log, newest last.

import { call } from "../api.js";
import { trying } from "../dialogs.js";
import { button, byId, classes, draw, fill, fold, h, sentence } from "../dom.js";
import { refresh, send, store } from "../store.js";

const panel = byId("log"),
  NEAR = 40;
let isAtEnd = true,
  height = 0,
  newest;

// A change of size scrolls it too, which must not pass for someone reading back.
panel.addEventListener("scroll", () => {
  if (panel.clientHeight && panel.clientHeight === height)
    isAtEnd = panel.scrollHeight - panel.scrollTop - height < NEAR;
});
new ResizeObserver(() => {
  height = panel.clientHeight;
  if (isAtEnd) panel.scrollTop = panel.scrollHeight;
}).observe(panel);

export function drawLog({ log, earlier, question, referee }) {
  const fromEnd = panel.scrollHeight - panel.scrollTop;
  const more = trying(() => {
    store.last += 50;
    return refresh();
  });
  const drawn = draw("log", [log, earlier, question], () => [
    earlier && button("Show earlier", more, { class: "quiet" }),
    !log.length && !question && opening(referee),
    log.map(entry),
    question &&
      h(
        "article.entry.open",
        {},
        h("h3", {}, sentence(question.title)),
        story(question.story),
        !question.yours && h("p.waiting", {}, `Waiting for ${question.by}…`),
        retakes(question.throws),
      ),
  ]);
  if (!drawn) return;
  const last = JSON.stringify([log.at(-1), question]);
  isAtEnd ||= last !== newest;
  panel.scrollTop = isAtEnd ? panel.scrollHeight : panel.scrollHeight - fromEnd;
  newest = last;
}

const opening = (referee) =>
  h(
    "div.empty",
    {},
    h("h3", {}, "The story starts here"),
    h("p", {}, referee ? "Invite your players under Players, and add a sheet or two." : "What happens appears here."),
  );

function entry(item) {
  const { number, when, title, result, traced, talk } = item;
  const time = new Date(when * 1000).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
  const secret = item.private && h("i.secret", {}, " private");
  return h(
    "article.entry",
    { class: classes(talk && "talk") },
    h("div.heading", {}, h("h3", {}, item.typed ? title : sentence(title), secret), h("time.hint", {}, time)),
    story(item.story),
    result && h("p.result", {}, talk ? "Total: " : "Result: ", h("b", {}, result)),
    h("div.asides", {}, traced && fold(`trace ${item.key}`, "Every step", () => trace(number)), retakes(item.throws)),
  );
}

function retakes(throws = []) {
  const retake = ({ index, text }) =>
    button(
      text,
      trying(() => send("retake", { index })),
      { "data-key": `retake ${index}` },
    );
  return throws.length > 0 && fold("retakes", "Take back a throw", () => h("div.row", {}, throws.map(retake)));
}

// Throws that follow one another share a line, as long as they have the same caption.
export function story(lines) {
  const told = [];
  let caption;
  for (const line of lines) {
    if (line.kind !== "throw")
      told.push(h(line.kind === "map" ? "pre" : "p", { class: line.kind }, line.text, mark(line)));
    else {
      if (told.at(-1)?.className !== "throws" || line.caption !== caption)
        told.push(h("p.throws", {}, line.caption && h("span.hint", {}, sentence(line.caption), " ")));
      caption = line.caption;
      told.at(-1).append(h("span.die", { title: line.rule, class: line.secret && "hidden" }, line.text), " ");
    }
  }
  return told;
}

const mark = (line) => line.secret && h("i.secret", {}, " secret");

function trace(number) {
  const list = h("div.trace");
  const row = (line) =>
    h(
      "div",
      { style: { "padding-left": `${Math.min(line.depth, 14) * 0.7}rem` } },
      line.text,
      mark(line),
      line.credit && h("span.hint", {}, ` ${line.credit}`),
    );
  call("trace", { number }).then(
    ({ lines }) => fill(list, lines.map(row)),
    (error) => fill(list, h("p.problem", {}, sentence(error.message))),
  );
  return list;
}
