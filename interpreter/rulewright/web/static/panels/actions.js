// The ruleset's procedures, in its own groups.

import { draw, fill, fold, grouped, h } from "../dom.js";
import { offerList } from "./offers.js";

const FEW = 12;

export function drawActions({ procedures, referee, creators }) {
  draw("actions", [procedures, creators], () => {
    if (!procedures.length && creators.length) return h("p.empty", {}, "To make a sheet, look under People.");
    if (!procedures.length)
      return h("p.empty", {}, referee ? "This ruleset has no procedures." : "This game has none for players.");
    const found = h("div", {}, groups(procedures));
    const oninput = ({ target }) => {
      const words = target.value.trim().toLowerCase();
      const fitting = procedures.filter((offer) => `${offer.name} ${offer.text}`.toLowerCase().includes(words));
      if (!words) fill(found, groups(procedures));
      else fill(found, fitting.length ? offerList(fitting, "found") : h("p.hint", {}, "No procedure has those words."));
    };
    const label = "Find a procedure";
    return [
      procedures.length > FEW &&
        h("input.filter", { type: "search", "aria-label": label, placeholder: label, oninput }),
      found,
    ];
  });
}

function groups(procedures) {
  const all = grouped(procedures, (offer) => offer.group).sort(([one], [other]) => Number(!one) - Number(!other));
  return all.map(([group, members]) => {
    const title = h("h2.label", {}, group || (all.length > 1 ? "All other procedures" : "Procedures"));
    return fold(`group ${group}`, title, () => offerList(members, group), Boolean(group) || all.length === 1);
  });
}
