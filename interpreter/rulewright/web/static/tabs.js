// Which part of the page is in sight. A phone shows one at a time; a laptop shares one column between some.

import { button, byId, fill, keyOf } from "./dom.js";
import { icon } from "./icons.js";

const TABS = { people: "People", table: "Table", sheet: "Sheet", actions: "Procedures", forecast: "Forecast" };
const SHARING = ["sheet", "actions", "forecast"];

export function showScreen(part) {
  for (const id of ["door", "app"]) byId(id).hidden = id !== part;
}

export function showTab(tab, side = SHARING.includes(tab) ? tab : document.body.dataset.side) {
  const { dataset } = document.body;
  dataset.tab = tab;
  dataset.side = side;
  for (const each of byId("tabs").children) each.setAttribute("aria-pressed", String(keyOf(each) === tab));
  for (const each of byId("side-tabs").children)
    each.setAttribute("aria-pressed", String(keyOf(each) === dataset.side));
}

export function drawTabs() {
  const tab = (key, ...picture) => button([picture, TABS[key]], () => showTab(key), { "data-key": key });
  fill(
    byId("tabs"),
    Object.keys(TABS).map((key) => tab(key, icon(key))),
  );
  fill(
    byId("side-tabs"),
    SHARING.map((key) => tab(key)),
  );
  showTab("table");
}
