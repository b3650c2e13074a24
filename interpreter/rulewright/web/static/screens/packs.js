// A place to drop packs and spreadsheets, which shows what is wrong with each.

import { problemLine, trying } from "../dialogs.js";
import { button, fill, h, sentence } from "../dom.js";
import { fileButton, upload } from "../files.js";

const MOST_PROBLEMS = 20;

// `values` go with each upload. `drop` is called to take a pack out again, and `changed` after any change.
export function packShelf(names, { values = {}, drop = (_name) => {}, changed = () => {} }) {
  const list = h("ul.packs"),
    reports = h("div", { "aria-live": "polite" }),
    [problem, complain] = problemLine();
  const remove = (name) =>
    trying(async () => {
      await drop(name);
      names.splice(names.indexOf(name), 1);
      show();
    }, complain);
  const item = (name) =>
    h(
      "li",
      {},
      h("b", {}, name),
      button("Take out", remove(name), { class: "quiet", "aria-label": `Take out ${name}` }),
    );
  const show = () => fill(list, names.map(item));
  // Its report goes in `place`, so that sending one file again leaves the reports of the others.
  const send = async (file, place, more = {}) => {
    complain("");
    fill(place, h("p.hint", {}, `Checking ${file.name}…`));
    const found = await upload("pack", file, { ...values, ...more }).finally(() => fill(place));
    if (found.accepted && !names.includes(found.name)) names.push(found.name);
    const again = (existing) => {
      fill(place);
      inTurn(() => send(file, place, { existing }));
    };
    fill(place, report(found, again));
    show();
    await changed();
    return found.accepted;
  };
  // One file may name what another brings, so those that were refused get another try after one is taken.
  const check = async (files) => {
    fill(reports);
    const waiting = [...files].map((file) => ({ file, place: reports.appendChild(h("div", {})) }));
    for (let refused = 0; refused < waiting.length; ) {
      const next = waiting.shift();
      if (await send(next.file, next.place)) refused = 0;
      else {
        waiting.push(next);
        refused++;
      }
    }
  };
  let queue = Promise.resolve(); // files that come while others are being checked wait their turn
  const inTurn = (work) => (queue = queue.then(work).catch((error) => complain(sentence(error.message))));
  const take = (files) => inTurn(() => check(files));
  show();
  const zone = h(
    "div.drop",
    {},
    h("p.hint", {}, "Drop packs or spreadsheets here."),
    fileButton("Choose files", null, take),
  );
  zone.addEventListener("files", (/** @type {CustomEvent} */ event) => take(event.detail));
  return [h("h4.label", {}, "Homebrew"), list, zone, problem, reports];
}

// `again` sends the file once more, saying what to do with the rows whose names the game has.
function report({ name, accepted, problems, clashes }, again) {
  const line = ({ severity, message, place, excerpt }) =>
    h("li", { class: severity }, h("b", {}, place), ` ${sentence(message)}`, excerpt && h("pre", {}, excerpt));
  const advice = clashes ? "The game already has some of its names." : "Mend it, and drop it again.";
  const verdict = accepted ? `${name} is in.` : `${name} was not taken. ${advice}`;
  return h(
    "div.report",
    {},
    h("p", { class: !accepted && "problem" }, verdict),
    clashes &&
      h(
        "div.row",
        {},
        button("Skip those rows", () => again("skip")),
        button("Replace the game's entries", () => again("replace")),
      ),
    h("ul", {}, problems.slice(0, MOST_PROBLEMS).map(line)),
    problems.length > MOST_PROBLEMS && h("p.hint", {}, `And ${problems.length - MOST_PROBLEMS} more.`),
  );
}
