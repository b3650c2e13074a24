// A sheet at a glance: its token, bars and badges, as the list, the tracker, the sheet and the map all show them.

import { closeModal, notify, openModal, problemLine, tell, trying } from "../dialogs.js";
import { button, byId, classes, find, h, sentence } from "../dom.js";
import { send, store } from "../store.js";
import { tableIsFree } from "../turns.js";

const SIDES = 6,
  QUICK = [1, 2, 5, 10];
let members = new Map(),
  sides = [],
  marks = new Map();

export const member = (handle) => members.get(handle);
export const markOf = ({ handle }) => marks.get(handle);
// `coming` are sides that nobody may be on until a fight starts.
export const sideNumber = (side, coming = []) => [...new Set([...sides, ...coming])].indexOf(side);
export const sideOf = ({ side }, coming = []) => (side ? `side-${sideNumber(side, coming) % SIDES}` : "side-none");
export const health = ({ share, fills }) => (fills ? "filling" : share > 0.5 ? "well" : share > 0.25 ? "hurt" : "dire");

// The players' side takes the first colour.
export function meet(sheets) {
  members = new Map(sheets.map((sheet) => [sheet.handle, sheet]));
  const ranked = [...sheets.filter((sheet) => sheet.player), ...sheets];
  sides = [...new Set(ranked.map((sheet) => sheet.side).filter(Boolean))];
  marks = new Map();
  const taken = new Map();
  for (const { handle, name } of sheets) {
    const mark = initials(name),
      count = (taken.get(mark) ?? 0) + 1;
    taken.set(mark, count);
    marks.set(handle, count > 1 ? `${mark}${String.fromCharCode(97 + ((count - 1) % 26))}` : mark);
  }
}

function initials(name) {
  const words = name.replace(/^(the|an?) /i, "").match(/[\p{L}\p{N}]+/gu) ?? [name || "?"],
    [first, second = ""] = [...words[0]];
  if (words.length === 1) return first.toUpperCase() + second;
  const last = words.at(-1);
  return first.toUpperCase() + (/^\d+$/.test(last) ? last.slice(-2) : [...last][0].toUpperCase());
}

export const token = (sheet) =>
  h("span.token", { class: classes(sideOf(sheet), sheet.down && "down"), "aria-hidden": "true" }, markOf(sheet));

export const badges = (sheet) =>
  h(
    "span.badges",
    {},
    sheet.hidden && h("span.badge.hidden", {}, "Hidden"),
    sheet.down && h("span.badge.out", {}, "Down"),
    sheet.badges.map(({ name, time }) => h("span.badge", {}, sentence(name), time && h("small", {}, ` ${time}`))),
  );

export function gauge(sheet, bar, labelled = false) {
  const contents = [
    h("span.figures", {}, labelled && h("span", {}, sentence(bar.name)), h("b", {}, bar.words)),
    h("span.track", {}, h("span", { class: health(bar), style: { width: `${100 * bar.share}%` } })),
  ];
  const label = `${sheet.name}: ${bar.name} ${bar.words}`;
  if (!bar.damage && !bar.healing) return h("div.gauge", { role: "img", "aria-label": label }, contents);
  const key = `bar ${sheet.handle} ${bar.name}`;
  return button(contents, () => adjust(sheet, bar), { class: "gauge", "aria-label": label, "data-key": key });
}

const putOffs = [];

// A step that is asking counts only once it ends, so nothing else can happen until then.
async function putOff(order, words) {
  putOffs.push({ order, words });
  if (putOffs.length > 1) return;
  const onWait = () => {
    const text = `To be done when this step ends: ${putOffs.map((each) => each.words).join("; ")}.`;
    if (!byId("notice").textContent.includes(text) && !find("#notice .error")) notify(text, "busy");
  };
  while (putOffs.length && (await tableIsFree(() => true, onWait))) {
    await trying(() => send("adjust", putOffs[0].order).then(tell))();
    putOffs.shift();
  }
}

function adjust(sheet, bar) {
  const [problem, complain] = problemLine();
  const amount = h("input", { type: "number", min: 1, required: true, "aria-label": "Amount", placeholder: "Amount" });
  const by = (change) =>
    trying(async () => {
      const order = { of: sheet.handle, bar: bar.name, change: change() };
      if (store.state.question) putOff(order, `${sheet.name}: ${order.change > 0 ? "+" : ""}${order.change}`);
      else tell(await send("adjust", order));
      closeModal();
    }, complain);
  const typed = (sign) => (event) => amount.reportValidity() && by(() => sign * Number(amount.value))(event);
  const quick = (sign, verb) =>
    QUICK.map((size) =>
      button(
        `${sign < 0 ? "−" : "+"}${size}`,
        by(() => sign * size),
        { "aria-label": `${verb} ${size}` },
      ),
    );
  const lower = bar.damage && { sign: -1, ...(bar.fills ? { verb: "Clear" } : { verb: "Damage", tone: "harm" }) };
  const raise = bar.healing && { sign: 1, ...(bar.fills ? { verb: "Mark" } : { verb: "Heal", tone: "help" }) };
  const ways = (bar.fills ? [raise, lower] : [lower, raise]).filter(Boolean); // Enter takes the first
  const row = ({ sign, verb, tone }, place) =>
    h(
      "div",
      { class: tone },
      place ? button(verb, typed(sign), { class: "primary" }) : h("button.primary", {}, verb),
      quick(sign, verb),
    );
  openModal(
    `${sheet.name}: ${bar.name} ${bar.words}`,
    h("form.adjust", { onsubmit: typed(ways[0].sign) }, amount, ways.map(row), problem),
  );
}
