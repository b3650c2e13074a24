// The turn tracker, and the strip that says whose turn it is.

import { submitting, openModal, tell, trying } from "../dialogs.js";
import { button, draw, h, sentence } from "../dom.js";
import { openForm } from "../forms/form.js";
import { select, send } from "../store.js";
import { personRow } from "./cast.js";
import { forecastButton } from "./forecast.js";
import { member } from "./status.js";

const MOST_NAMED = 3,
  MOST_LISTED = 100;
let lastUp = "",
  wasMine = false;

// In the middle of a side's turn, it is the turn of whoever is being asked.
export const upIn = (fight, question) =>
  fight.acting.length !== 1 && fight.order.includes(question?.for) ? [question.for] : fight.acting;

export function drawTracker(state) {
  const { fights, starters, sheet, question } = state,
    isAsking = Boolean(question);
  const rows = fights.map((fight) => fight.order.slice(0, MOST_LISTED).map(member));
  draw("tracker", [fights, rows, starters, sheet?.handle, isAsking, question?.for], () => [
    fights.map((fight, place) => card(fight, rows[place], upIn(fight, question), sheet?.handle, isAsking)),
    fights.every((fight) => fight.over) &&
      starters.map((offer) =>
        button(
          sentence(offer.name),
          trying(() => openForm(offer)),
          { class: "primary whole" },
        ),
      ),
  ]);
  drawTurn(state, fights.findLast((fight) => !fight.over) ?? fights.at(-1));
}

function card(fight, fighters, up, chosen, isAsking) {
  return h(
    "section.fight",
    { "aria-label": "Fight" },
    h(
      "div.heading",
      {},
      h("h2", {}, fight.over ? "The fight is over" : fight.round === null ? "Fight" : `Round ${fight.round}`),
      fight.may_end && !fight.over && button("End fight", () => confirmEnd(fight), { class: "quiet" }),
    ),
    fight.over && h("p.outcome", {}, outcome(fight)),
    nextButton(fight, isAsking),
    fight.may_forecast && forecastButton(() => ({ fight: fight.handle })),
    h(
      "ol.people",
      {},
      fighters.map((each) => personRow(each, chosen, up.includes(each.handle))),
    ),
    fight.order.length > fighters.length && h("p.hint", {}, `And ${fight.order.length - fighters.length} more.`),
  );
}

const outcome = ({ winner }) => (winner ? `Won by ${winner}.` : "Nobody has won.");

function nextButton(fight, isAsking) {
  const press = (label, request) =>
    button(
      label,
      trying(() => send(request, { fight: fight.handle }).then(tell)),
      { class: "primary", disabled: isAsking, "data-key": `next ${fight.handle}` },
    );
  if (fight.over) return fight.may_end && press("Finish fight", "end");
  const label = fight.may_end || !fight.acting.some((handle) => member(handle).own) ? "Next turn" : null;
  return fight.may_turn && press(label ?? (fight.asks ? "Take my turn" : "End my turn"), "turn");
}

function confirmEnd(fight) {
  const end = () => send("end", { fight: fight.handle }).then(tell);
  openModal("End the fight?", h("p", {}, "It ends as it stands. Undo brings it back."), submitting("End it", [], end));
}

function drawTurn({ question, name, viewer, referee }, fight) {
  const up = fight ? upIn(fight, question).map(member) : [],
    own = up.find((each) => each.own);
  const isMine = !referee && Boolean(question ? question.yours : own);
  draw("turn", [fight, up.map((each) => each.name), isMine, Boolean(question)], () => {
    if (!fight) return null;
    const round = fight.round === null || fight.over ? "" : `Round ${fight.round}`;
    return h(
      "div",
      { class: isMine ? "mine" : fight.over && "over" },
      h(
        "p",
        {},
        round && h("span", {}, round),
        h("b", {}, fight.over ? `The fight is over. ${outcome(fight)}` : whose(up)),
      ),
      nextButton(fight, Boolean(question)),
    );
  });
  document.title = `${isMine ? "▶ Your turn · " : ""}${name} · ${viewer}`;
  if (isMine && !wasMine && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
  wasMine = isMine;
  const next = referee && up.length === 1 ? up[0] : own;
  if ((next?.handle ?? "") !== lastUp && next) select(next.handle).catch(() => {}); // `follow` tells of any trouble
  lastUp = next?.handle ?? "";
}

function whose(up) {
  if (up.length === 1) return up[0].own ? `Your turn, ${up[0].name}` : `${sentence(up[0].name)}'s turn`;
  const names = up.slice(0, MOST_NAMED).map((each) => each.name);
  if (up.length > MOST_NAMED) names.push(`${up.length - MOST_NAMED} more`);
  return up.length ? `Up next: ${new Intl.ListFormat("en").format(names)}` : "A fight is on";
}
