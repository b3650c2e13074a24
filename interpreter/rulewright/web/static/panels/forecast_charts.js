// Draws a forecast's figures. Each keeps its place and size as they sharpen.

import { fold, grouped, h, sentence } from "../dom.js";
import { health, sideNumber, sideOf } from "./status.js";

const MOST_LABELS = 10;
const TOO_FEW = "That is too few to go by, so all below is rough.",
  BY_DEFAULT = "Everyone plays by the rules' default choices.",
  GOING_DOWN = "To go down is to be out of the fight at some time, for any reason.";
const percent = (p) => (p > 0 && p < 0.005 ? "<1%" : p < 1 && p >= 0.995 ? ">99%" : `${Math.round(100 * p)}%`);
const figure = (mean) => (mean > 0 && mean < 0.05 ? "<0.1" : mean.toFixed(1));
const track = (share, look) => h("span.track", {}, h("span", { class: look, style: { width: `${100 * share}%` } }));

export function charts({ headline, provisional, outcomes, no_winner, rounds, fighters, left_out, ours, warning }) {
  const coming = [...fighters, ...outcomes].map((each) => each.side).filter(Boolean);
  const colour = (thing) => sideOf(thing, coming),
    place = ({ side }) => (!side ? Number.MAX_SAFE_INTEGER : side === ours?.side ? -1 : sideNumber(side, coming));
  const inOrder = (things) => things.toSorted((one, other) => place(one) - place(other));
  return [
    h(
      "div",
      {},
      h("p.headline", {}, headline),
      h("p.hint", {}, provisional ? TOO_FEW : BY_DEFAULT),
      stack(inOrder(outcomes), colour),
      no_winner && h("p.hint", {}, no_winner),
      rounds && histogram(rounds),
    ),
    h(
      "div",
      {},
      grouped(inOrder(fighters), (each) => each.side).map(([side, own]) => [
        h(
          "div.columns.label",
          {},
          h("h3.label", {}, side || "Fighters"),
          h("span", {}, "Goes down"),
          h("span", {}, "Left"),
        ),
        own.map((each) => fighter(each, colour(each))),
      ]),
      left_out > 0 && h("p.hint", {}, `And ${left_out} more.`),
      fighters.some((each) => each.down !== null) && h("p.hint", {}, GOING_DOWN),
      warning && h("p.problem", {}, warning),
    ),
  ];
}

const stack = (outcomes, colour) => [
  h(
    "div.stack",
    { "aria-hidden": "true" },
    outcomes.map((each) => each.p > 0 && h("span", { class: colour(each), style: { "flex-grow": 100 * each.p } })),
  ),
  h(
    "ul.key",
    {},
    outcomes.map((each) => h("li", { class: colour(each) }, `${sentence(each.name)} `, h("b", {}, percent(each.p)))),
  ),
];

function histogram({ caption, bars }) {
  const most = Math.max(...bars.map((bar) => bar.p)),
    every = Math.ceil(bars.length / MOST_LABELS);
  const words = ({ label, p }) => `${label}: ${percent(p)}`;
  const column = (bar, place) =>
    h(
      "div",
      { title: words(bar) },
      h("span", { style: { height: `${(100 * bar.p) / most}%` } }),
      h("small", {}, place % every === 0 && bar.label),
    );
  return [
    h("p.hint", {}, caption),
    h("div.histogram", { role: "img", "aria-label": `Rounds. ${bars.map(words).join(", ")}` }, bars.map(column)),
  ];
}

function fighter({ name, side, presence, down, bars, actions, uses }, colour) {
  const row = h(
    "span.columns",
    { class: colour },
    h("b", {}, sentence(name), presence < 1 && h("small", {}, ` in ${percent(presence)}`)),
    h("span.gauge", {}, down !== null && [h("span.figures", {}, h("b", {}, percent(down))), track(down, "falling")]),
    h(
      "span",
      {},
      bars.map((bar) =>
        h(
          "span.gauge",
          {},
          h("span.figures", {}, h("span", {}, sentence(bar.name)), h("b", {}, bar.words)),
          track(bar.share, health(bar)),
          bar.note && h("small.hint", {}, bar.note),
        ),
      ),
    ),
  );
  return fold(`forecast ${side} ${name}`, row, () => [
    means("Actions taken, on average", actions),
    means("Uses spent, on average", uses),
    !actions.length && !uses.length && h("p.hint", {}, "Takes no action."),
  ]);
}

function means(caption, things) {
  const row = ({ name, mean }) => h("tr", {}, h("th", { scope: "row" }, sentence(name)), h("td", {}, figure(mean)));
  return things.length > 0 && h("table.odds", {}, h("caption", {}, caption), h("tbody", {}, things.map(row)));
}
