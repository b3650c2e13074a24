// A campaign's name, options and homebrew.

import { call } from "../api.js";
import { openModal, submitting } from "../dialogs.js";
import { fold, h } from "../dom.js";
import { control } from "../forms/inputs.js";
import { refresh, send, store } from "../store.js";
import { packShelf } from "./packs.js";

const AUDIENCES = [
  { value: "nobody", label: "off" },
  { value: "referee", label: "for me" },
  { value: "everyone", label: "for everyone" },
];

// The rows that the lobby and a running campaign share, and what they now say.
export function basics(name, options) {
  const title = control({ name: "Campaign's name", type: { kind: "text" }, required: true }, name);
  const controls = options.map((option) => control({ ...option, required: true }, option.value));
  const rows = controls.map((c) => c.row);
  return {
    rows: [
      title.row,
      options.length > 0 && fold("options", h("h4.label", {}, `Options (${options.length})`), () => rows),
    ],
    read: () => ({ name: title.read(), options: Object.fromEntries(controls.map((c) => [c.id, c.read()])) }),
  };
}

export async function openSettings() {
  const { name, options, packs } = await call("settings"),
    { rows, read } = basics(name, options);
  const prospects = control(
    { name: "Show each answer's chance of winning", type: { choices: AUDIENCES }, required: true },
    store.state.prospects,
  );
  const save = async () => {
    if (prospects.read() !== store.state.prospects) await send("show_prospects", { to: prospects.read() });
    return send("configure", read());
  };
  openModal(
    "Campaign",
    submitting("Save", [...rows, prospects.row], save),
    packShelf(packs, { drop: (pack) => send("drop_pack", { name: pack }), changed: refresh }),
  );
}
