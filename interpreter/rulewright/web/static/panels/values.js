// A sheet's values. Pressing one says why it is what it is, and lets the referee correct it.

import { call } from "../api.js";
import { openModal, submitting, tell, trying } from "../dialogs.js";
import { button, classes, h, sentence } from "../dom.js";
import { control } from "../forms/inputs.js";
import { send, store } from "../store.js";

const STARTS = { stored: "Stored", derived: "Worked out by the rules", fixed: "Given by the rules" };

const isWide = ({ name, value }) => name.length + value.length > 20 || /\S{12}/.test(value);
const shape = (field) => (field.rows.length ? "mapping" : isWide(field) && "long");
const pair = ([key, value]) => h("span", {}, h("span", {}, sentence(key)), " ", h("b", {}, value), " ");

export function values(owner, fields, look = "values") {
  const tile = (field) =>
    button(
      [
        h("span", {}, sentence(field.name), field.secret && h("i.secret", { title: "Secret" }, " secret")),
        " ",
        field.rows.length ? h("span.pairs", {}, field.rows.map(pair)) : h("b", {}, field.value),
      ],
      trying(() => explain(owner, field)),
      {
        "data-key": field.id,
        class: classes("value", field.base !== field.value && "modified", shape(field)),
      },
    );
  return h("div", { class: look }, fields.map(tile));
}

async function explain(owner, field) {
  const where = { of: owner.handle, field: field.id };
  const stored = store.state.referee && field.role === "stored" && (await call("stored", where));
  const input = stored && control({ name: "Stored value", type: stored.type, required: true }, stored.value);
  const steps = [[STARTS[field.role], field.base], ...field.why, ["Counts as", field.value]];
  const rows = steps.map(([why, value]) => h("tr", {}, h("th", { scope: "row" }, why), h("td", {}, value)));
  openModal(
    `${sentence(owner.name)}: ${field.name}`,
    field.text && h("p", {}, field.text),
    h("table.why", {}, h("tbody", {}, rows)),
    field.source && h("p.hint", {}, field.source),
    input && submitting("Correct", input.row, () => send("correct", { ...where, value: input.read() }).then(tell)),
  );
}
