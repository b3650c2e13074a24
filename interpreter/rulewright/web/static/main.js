// Starts the page, and draws it whenever the campaign changes.

import { drawActions } from "./actions.js";
import { notify } from "./dialogs.js";
import { byId, fill, h, sentence } from "./dom.js";
import { drawHeader, drawTabs } from "./header.js";
import { drawLobby } from "./lobby.js";
import { drawLog, drawStepLine } from "./log.js";
import { drawMap } from "./map.js";
import { drawQuestion } from "./question.js";
import { drawSheets } from "./sheets.js";
import { follow, onChange, refresh } from "./store.js";

const PANELS = [drawHeader, drawSheets, drawActions, drawMap, drawStepLine, drawLog, drawQuestion];

function show(part) {
  for (const id of ["lobby", "app"]) byId(id).hidden = id !== part;
}

function shutOut(error) {
  show("lobby");
  fill(byId("lobby"), h("h1", {}, "No seat at this table"), h("p", {}, sentence(error.message)));
}

onChange((state) => {
  show(state.games ? "lobby" : "app");
  for (const panel of state.games ? [drawLobby] : PANELS) panel(state);
});
addEventListener("hashchange", () => location.reload());
drawTabs();
refresh().then(() => follow((error) => (error?.status === 403 ? shutOut(error) : notify(error?.message, "error"))), shutOut);
