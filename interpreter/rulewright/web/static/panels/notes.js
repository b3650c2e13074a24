// Notes on a sheet or holding. They are saved as the box is left, so nothing that is typed is lost.

import { problemLine } from "../dialogs.js";
import { draw, fill, h, sentence } from "../dom.js";
import { send } from "../store.js";

const unsaved = new Map();

export function drawNotes(sheet) {
  const isTyping = sheet && document.activeElement?.id === `note-${sheet.handle}`;
  if (!isTyping) draw("notes", [sheet?.handle, sheet?.note], () => sheet && noteBox(sheet));
}

export function noteBox({ handle, note }) {
  if (note === null) return null;
  const [problem, complain] = problemLine(),
    saved = h("span.hint", { role: "status" });
  const box = h("textarea", { id: `note-${handle}`, rows: 3 }, unsaved.get(handle) ?? note);
  const save = async () => {
    const text = unsaved.get(handle);
    if (text === undefined) return;
    try {
      await send("note", { of: handle, text });
      if (unsaved.get(handle) === text) unsaved.delete(handle);
      complain("");
      fill(saved, "Saved");
    } catch (error) {
      complain(sentence(error.message));
    }
  };
  let pause;
  box.addEventListener("input", () => {
    unsaved.set(handle, box.value);
    fill(saved);
    clearTimeout(pause);
    pause = setTimeout(save, 1500);
  });
  box.addEventListener("blur", () => {
    clearTimeout(pause);
    save();
  });
  const readers = h("p.hint", {}, "The referee and whoever plays this sheet both read these.");
  return h(
    "div.note",
    {},
    h("div.heading", {}, h("label.label", { for: box.id }, "Notes"), saved),
    box,
    readers,
    problem,
  );
}
