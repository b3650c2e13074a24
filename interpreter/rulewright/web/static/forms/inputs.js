// A labelled control for a value of any type. `read` gives undefined while it is left blank.
// One that can be given on the map has `pick`, which starts that, and `aimed`, which is where it points.

import { button, classes, fill, grouped, h, sentence } from "../dom.js";
import { isOnMap, startPicking } from "../map/picking.js";
import { member } from "../panels/status.js";
import { store } from "../store.js";

const EXAMPLES = {
  duration: "such as 10 minutes",
  dice: "such as 2d6+1",
  range: "such as 3..5",
  throw: "such as 6 5 2 on d6",
  list: "with commas between",
  mapping: "each name and its value, with commas between",
};
const MANY = 12;
let serial = 0;

// `aim` is the action that it aims, if the map can show that.
export function control(param, value, aim = null) {
  const id = `control-${++serial}`;
  const make = maker(param);
  const { element, read, pick } = make(param, value, { id, "aria-describedby": param.text && `${id}-hint` }, aim);
  if (pick) element.addEventListener("focusin", () => element.closest("#dock") && pick()); // a modal covers the map
  const hint = param.text && h("p.hint", { id: `${id}-hint` }, param.text);
  const row = [several, paired, record, repeated].includes(make)
    ? h("fieldset.control", {}, h("legend", {}, sentence(param.name)), hint, element)
    : h("div.control", {}, h("label", { for: id }, sentence(param.name)), element, hint);
  return { id: param.id, row, read, pick };
}

function maker({ type, required }) {
  if (type.pair) return paired;
  if (type.kind === "record") return !type.fields ? unchanged : required && !type.optional ? record : repeated;
  if (type.item?.fields || type.item?.item || type.item?.pair) return repeated;
  if (type.item?.kind === "record") return unchanged;
  return type.item?.choices ? several : isCell(type) ? spot : type.choices ? one : typed;
}

const isCell = (type) => type.kind === "cell" && store.state.map;
const blank = (param) => (param.default ? `${param.default} (default)` : param.required ? "" : (param.blank ?? ""));
const changed = (element) => element.dispatchEvent(new Event("change", { bubbles: true }));
export const worded = ({ label, detail }) => [h("span", {}, sentence(label)), detail && h("small", {}, detail)];

function one(param, value, settings, aim) {
  const choices = [...(param.type.optional ? [{ value: null, label: "none" }] : []), ...param.type.choices];
  const isChosen = (own) => own === value || (param.chosen && JSON.stringify(own) === JSON.stringify(value));
  // If what was `chosen` has gone, no other takes its place unasked.
  const isGone = param.chosen && !choices.some((choice) => isChosen(choice.value));
  const needed = param.required && choices.length > 0 && !isGone;
  const option = ({ label, detail, value: own }, index) =>
    h("option", { value: index, selected: isChosen(own) }, sentence(label), detail && ` — ${detail}`);
  const options = grouped([...choices.entries()], ([, choice]) => choice.group).map(([group, members]) => {
    const made = members.map(([index, choice]) => option(choice, index));
    return group ? h("optgroup", { label: sentence(group) }, made) : made;
  });
  const select = h(
    "select",
    { ...settings, required: param.required },
    !needed &&
      h(
        "option",
        { value: "" },
        !param.required ? blank(param) : choices.length ? "choose again" : "there is none yet",
      ),
    options,
  );
  const take = (choice) => {
    select.value = choices.indexOf(choice);
    changed(select);
  };
  const pick = isOnMap(choices)
    ? () => startPicking({ choices, take, aim, chosen: () => [choices[select.value]] })
    : null;
  if (pick) select.addEventListener("change", () => select.closest("#dock") && pick());
  return { element: select, read: () => choices[select.value]?.value, pick };
}

// A list keeps the order in which its items were ticked.
function several(param, value, _, aim) {
  const { choices } = param.type.item,
    [fewest, most] = param.type.several ?? [0, choices.length];
  let ticked = (Array.isArray(value) ? value : []).flatMap((each) => choices.filter((choice) => choice.value === each));
  const count = h("p.hint", { role: "status" });
  const boxes = choices.map((choice) => h("input", { type: "checkbox", onchange: () => toggle(choice) })),
    places = choices.map(() => h("b", { "aria-hidden": "true" }));
  const show = () => {
    choices.forEach((choice, index) => {
      const place = ticked.indexOf(choice) + 1;
      boxes[index].checked = place > 0;
      boxes[index].disabled = !place && ticked.length >= most;
      places[index].textContent = place && param.type.ordered !== false ? place : "";
    });
    const isShort = ticked.length < fewest && (param.required || ticked.length > 0);
    boxes.find((box) => !box.disabled)?.setCustomValidity("");
    for (const box of boxes) box.setCustomValidity(isShort ? `Choose at least ${fewest}.` : "");
    const wanted = fewest === most ? most : fewest ? `${fewest} to ${most}` : `up to ${most}`;
    fill(count, param.type.several && `Choose ${wanted}${param.type.ordered ? ", in order" : ""}.`);
  };
  const toggle = (choice) => {
    if (ticked.includes(choice)) ticked = ticked.filter((each) => each !== choice);
    else if (ticked.length < most) ticked = [...ticked, choice];
    show();
    if (element.closest("#dock")) pick?.();
  };
  const labels = choices.map((choice, index) =>
    h("label.tick", {}, boxes[index], h("span.words", {}, worded(choice)), places[index]),
  );
  const element = h(
    "div",
    {},
    count,
    h(
      "div.row",
      {},
      bySide(choices, (side) => side.filter((each) => !ticked.includes(each)).forEach(toggle)),
    ),
    choices.length > MANY && filterFor(labels),
    h("div.ticks", { class: classes(choices.some((choice) => choice.detail) && "detailed") }, labels),
    !choices.length && h("p.hint", {}, "There is nothing to choose from yet."),
  );
  const pick = isOnMap(choices) ? () => startPicking({ choices, take: toggle, aim, chosen: () => ticked }) : null;
  show();
  return {
    element,
    read: () => (ticked.length || param.required ? ticked.map((each) => each.value) : undefined),
    pick,
  };
}

// A control inside another, with no label to be seen.
function part(type, value, label) {
  const param = { type, required: true };
  return maker(param)(param, value, { "aria-label": label }, null);
}

function record(param, value) {
  const controls = param.type.fields.map((field) => control(field, value?.[field.id]));
  const rows = controls.map((each) => each.row);
  return {
    element: h("div.record", {}, rows),
    read: () => Object.fromEntries(controls.map((each) => [each.id, each.read()])),
    pick: null,
  };
}

// A record that has no form goes back as it came.
function unchanged(_, value, settings) {
  return { element: h("output.hint", settings, "This cannot be filled in here."), read: () => value, pick: null };
}

// A list whose items have parts has a row for each. A record that may be left out has one row, or none.
function repeated(param, value) {
  const { item, optional } = param.type;
  const rows = new Map(),
    list = h("div.item-rows");
  const add = (given) => {
    const { element, read } = part(item ?? { ...param.type, optional: false }, given, "Item");
    const remove = () => {
      rows.delete(row);
      row.remove();
      adder.hidden = false;
      adder.focus();
      changed(list);
    };
    const row = h("div", {}, element, button("Remove", remove, { class: "quiet" }));
    rows.set(row, read);
    list.append(row);
    adder.hidden = !item;
    return row;
  };
  const addBlank = () => add(undefined).querySelector("input, select, button").focus();
  const adder = button(item ? "Add a row" : "Fill it in", addBlank, { class: "quiet" });
  (item ? (value ?? []) : value ? [value] : []).forEach(add);
  const ifEmpty = item && value ? [] : !param.required && !value ? undefined : optional || !item ? null : [];
  const read = () => {
    const all = [...rows.values()].map((each) => each());
    return !all.length ? ifEmpty : item ? all : all[0];
  };
  return { element: h("div", {}, list, adder), read, pick: null };
}

// A mapping has a row for each key. Only a row that is added here has a control for its key too.
function paired(param, value) {
  const [keys, values] = param.type.pair;
  const rows = new Map(),
    list = h("div.pair-rows");
  const add = (pair) => {
    const name = pair && sentence(keys.choices?.find((each) => each.value === pair[0])?.label ?? String(pair[0]));
    const key = pair ? { element: h("span", {}, name), read: () => pair[0] } : part(keys, undefined, "New row");
    const item = part(values, pair?.[1], name ?? "New row's value");
    const remove = () => {
      rows.delete(row);
      row.remove();
      changed(list);
    };
    const settings = { class: "quiet", "aria-label": `Remove ${name ?? "new row"}` };
    const row = h("div", {}, key.element, item.element, button("Remove", remove, settings));
    rows.set(row, () => [key.read(), item.read()]);
    list.append(row);
    return key.element;
  };
  const addUnused = () => {
    const used = all().map(([key]) => key);
    const element = add(null);
    const unused = keys.choices?.findIndex((each) => !used.includes(each.value));
    if (element.tagName === "SELECT" && unused > 0) element.value = unused;
    element.focus();
  };
  const all = () => [...rows.values()].map((read) => read());
  (value ?? []).forEach(add);
  const ifEmpty = value ? [] : !param.required ? undefined : param.type.optional ? null : [];
  return {
    element: h("div", {}, list, button("Add a row", addUnused, { class: "quiet" })),
    read: () => (rows.size ? all() : ifEmpty),
    pick: null,
  };
}

// A button for each side that has several among the choices.
function bySide(choices, tick) {
  const standing = choices.filter((choice) => member(choice.handle)?.side && !member(choice.handle).down);
  return grouped(standing, (choice) => member(choice.handle).side)
    .filter(([, its]) => its.length > 1)
    .map(([side, its]) => button(`Tick all: ${side}`, () => tick(its), { class: "quiet" }));
}

export function filterFor(items) {
  const oninput = ({ target }) => {
    const words = target.value.trim().toLowerCase();
    for (const item of items) item.hidden = !item.textContent.toLowerCase().includes(words);
  };
  const onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const shown = items.filter((item) => !item.hidden);
    if (shown.length === 1) shown[0].click();
  };
  return h("input.filter", { type: "search", "aria-label": "Find a choice", placeholder: "Find…", oninput, onkeydown });
}

// A cell is picked on the map, though it can be typed too.
function spot(param, value, settings, aim) {
  const { choices, optional } = param.type;
  const input = h("input", {
    ...settings,
    value,
    autocomplete: "off",
    required: param.required && !optional,
    placeholder: "pick it on the map",
    inputmode: "none", // or a phone's keyboard would cover the map
  });
  const typedCell = () => input.value.match(/\d+/g)?.slice(0, 2).map(Number);
  const choice = () => choices?.find(({ cell }) => cell && String(cell.slice(0, 2)) === String(typedCell()));
  const take = ({ cell }) => {
    input.value = `${cell[0]}, ${cell[1]}`;
    changed(input);
    pick();
  };
  const pick = () => startPicking({ choices, take, aim, chosen: () => (typedCell() ? [{ cell: typedCell() }] : []) });
  const read = () => choice()?.value ?? (input.value.trim() || (param.required ? null : undefined));
  return { element: input, read, pick };
}

function typed(param, value, settings, aim) {
  const { kind, optional, item } = param.type,
    mayBeEmpty = optional || kind === "list" || kind === "text";
  const isCells = item?.kind === "cell";
  const input = h("input", {
    ...settings,
    value: isCells && Array.isArray(value) ? value.join("; ") : value,
    type: kind === "int" ? "number" : "text",
    autocomplete: "off",
    required: param.required && !mayBeEmpty,
    placeholder: isCells ? "pick them on the map" : param.default ? blank(param) : (EXAMPLES[kind] ?? blank(param)),
  });
  const parts = () => input.value.split(isCells ? ";" : ",").filter((part) => part.trim());
  const read = () => {
    const text = input.value.trim();
    if (!text) return !param.required ? undefined : optional ? null : kind === "list" ? [] : "";
    return kind === "list" ? parts().map((part) => asValue(part.trim(), item)) : asValue(text, param.type);
  };
  if (!isCells || !store.state.map) return { element: input, read, pick: null };
  const chosen = () => parts().map((part) => ({ cell: part.split(",").map(Number) }));
  const write = (cells) => {
    input.value = cells.map(({ cell }) => cell.slice(0, 2).join(", ")).join("; ");
    pick();
  };
  const pick = () => startPicking({ take: (choice) => write([...chosen(), choice]), aim, chosen });
  const element = h(
    "div.joined",
    {},
    input,
    button("Clear", () => write([])),
  );
  return { element, read, pick };
}

const asValue = (text, type) => (type?.kind === "int" && /^-?\d{1,15}$/.test(text) ? Number(text) : text);
