// The chosen sheet: its bars and main scores, what it can do, and then the rest.

import { trying } from "../dialogs.js";
import { button, draw, fold, grouped, h, sentence } from "../dom.js";
import { confirmRemoval, grant, showHolding } from "../screens/editing.js";
import { send, store } from "../store.js";
import { creatorButtons } from "./cast.js";
import { drawNotes } from "./notes.js";
import { offerButton, offerList, withTurn } from "./offers.js";
import { badges, gauge, member, token } from "./status.js";
import { values } from "./values.js";

const TITLES = { stored: "Values", derived: "Worked out", bookkeeping: "Bookkeeping" },
  FEW = 8;

export function drawSheet({ sheet: sent, sheets, referee, creators }) {
  const sheet = sent && { ...sent, offers: sent.offers.map((offer) => withTurn(offer, sent.handle)) };
  const status = sheet && member(sheet.handle),
    isNew = !referee && !sheets.some((each) => each.own);
  draw("sheet", [sheet, status, isNew, creators, store.sheet], () => [
    isNew && welcome(creators),
    sheet && !(isNew && !store.sheet)
      ? card(sheet, status, referee)
      : referee && h("p.empty", {}, "Add a sheet, or make one with a procedure."),
  ]);
  drawNotes(sheet);
}

const welcome = (creators) =>
  h(
    "div.empty",
    {},
    h("h3", {}, "You have no character yet"),
    h(
      "p",
      {},
      creators.length ? "Make one, or wait for the referee to give you one." : "The referee will give you one.",
    ),
    h("div.row.centre", {}, creatorButtons(creators, { class: "primary" })),
  );

function card(sheet, status, referee) {
  const holdings = sheet.sections.flatMap((each) => (each.role === "bookkeeping" ? [] : each.holdings));
  const beside = new Set(holdings.map((holding) => holding.handle));
  const own = sheet.offers.filter((offer) => !beside.has(offer.of));
  const canAct = (each) => each.holdings.some((held) => sheet.offers.some((offer) => offer.of === held.handle));
  const named = sheet.sections.filter((each) => each.role === "named");
  const reasons = new Set(sheet.offers.map((offer) => offer.unavailable)),
    [waiting] = reasons.size === 1 && sheet.offers.length > 1 ? reasons : [];
  const part = (each) => section(sheet, each, waiting);
  return h(
    "article.card",
    { "aria-label": sheet.name },
    top(sheet, status, referee),
    h(
      "div.gauges",
      {},
      status.bars.map((bar) => gauge(status, bar, true)),
    ),
    sheet.sections.filter((each) => each.role === "main").map((each) => values(sheet, each.fields, "scores")),
    !referee && !sheet.own && !sheet.sections.length && h("p.hint", {}, "The rest is the referee's to tell."),
    waiting && h("p.waiting", {}, sentence(waiting)),
    named.filter(canAct).map(part),
    !waiting &&
      grouped(own, (offer) => offer.group).map(([group, members]) => [
        h("h4.label", {}, group || "Actions"),
        offerList(members, group),
      ]),
    named.filter((each) => !canAct(each)).map(part),
    sheet.sections.filter((each) => TITLES[each.role]).map(part),
  );
}

function top(sheet, status, referee) {
  const about = [
    sentence(sheet.kind),
    status.side,
    sheet.own ? "yours" : status.player && `played by ${status.player}`,
  ];
  const hide = trying(() => send("hide", { of: [sheet.handle], hidden: !status.hidden }));
  return [
    h(
      "div.top",
      {},
      token(status),
      h("div", {}, h("h3.name", {}, sentence(sheet.name)), h("p.hint", {}, about.filter(Boolean).join(" · "))),
    ),
    badges(status),
    referee &&
      h(
        "div.row.sheet-tools",
        {},
        sheet.grantable &&
          button(
            "Give something",
            trying(() => grant(sheet)),
          ),
        !status.bookkeeping &&
          !status.player &&
          button(status.hidden ? "Reveal" : "Hide", hide, { "data-key": "hide" }),
        sheet.removal && button("Remove", () => confirmRemoval(sheet), { class: "quiet" }),
      ),
  ];
}

function section(sheet, { role, name, fields, holdings }, waiting) {
  const contents = () => [values(sheet, fields), holdings.map((holding) => holdingLine(sheet, holding, waiting))];
  if (role === "named") return [h("h4.label", {}, name), contents()];
  const isOpen = role === "stored" || (role === "derived" && fields.length <= FEW);
  const handle = role === "bookkeeping" && sheet.removal && h("p.hint", {}, "In steps: ", h("code", {}, sheet.handle));
  return fold(role, h("h4.label", {}, TITLES[role]), () => [contents(), handle], isOpen);
}

function holdingLine(sheet, holding, waiting) {
  const offers = waiting ? [] : sheet.offers.filter((offer) => offer.of === holding.handle);
  const facts = [...holding.state, holding.uses, holding.time, holding.note && "has a note"]
    .filter(Boolean)
    .join(" · ");
  const label = (offer) => offer.name.replace(`${holding.name}: `, "");
  const reasons = new Set(offers.every((offer) => offer.unavailable) ? offers.map((offer) => offer.unavailable) : []);
  const words = [
    h("b", {}, sentence(holding.name), holding.secret && h("i.secret", {}, " secret")),
    facts && h("small", {}, ` ${facts}`),
    (holding.text || holding.summary) && h("span.text", {}, holding.text || holding.summary),
    [...reasons].map((reason) => h("span.why-not", {}, sentence(reason))),
  ];
  return h(
    "div.holding",
    {},
    button(words, () => showHolding(holding), { "data-key": holding.handle, "aria-label": holding.name }),
    h(
      "div.row",
      {},
      offers.map((offer) =>
        offerButton({ ...offer, uses: offer.uses === holding.uses ? "" : offer.uses }, label(offer)),
      ),
    ),
    holding.bars.map((bar) => gauge(holding, bar, true)),
  );
}
