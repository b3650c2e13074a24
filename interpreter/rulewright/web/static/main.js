// Starts the page, and draws it whenever the campaign changes.

import { closeModal, forgetErrors, notify } from "./dialogs.js";
import { byId, draw, h, sentence } from "./dom.js";
import { reviewForm } from "./forms/form.js";
import { drawQuestion } from "./forms/question.js";
import { drawMap } from "./map/panel.js";
import { drawActions } from "./panels/actions.js";
import { drawCast, meetCast } from "./panels/cast.js";
import { reviewForecast } from "./panels/forecast.js";
import { drawHeader } from "./panels/header.js";
import { drawLog } from "./panels/log.js";
import { drawSheet } from "./panels/sheet.js";
import { drawTalk } from "./panels/talk.js";
import { drawTracker } from "./panels/tracker.js";
import { takeDroppedFiles } from "./screens/dropping.js";
import { drawJoining } from "./screens/joining.js";
import { isInLobby, openLobby } from "./screens/lobby.js";
import { follow, onChange, store } from "./store.js";
import { drawTabs, showScreen, showTab } from "./tabs.js";

function showTrouble(error) {
  const isShutOut = error?.status === 403,
    text = error && sentence(error.message);
  const isBare = error && (isShutOut || !store.state);
  draw("connection", [text, isBare], () => !isBare && text);
  if (!error) forgetErrors();
  if (!isBare) return;
  closeModal();
  showScreen("door");
  draw("door", text, () =>
    h("div.narrow", {}, h("h1", {}, isShutOut ? "No seat at this table" : "Waiting for the table"), h("p", {}, text)),
  );
}

let heard; // the last news, which starts as whatever is there when the page opens

function tellNews({ news }) {
  if (news && heard !== undefined && news.id !== heard) notify(news.text, "news");
  heard = news?.id ?? null;
}

const PANELS = [
  ...[meetCast, drawHeader, drawTracker, drawCast, drawSheet, drawActions],
  ...[drawMap, drawTalk, drawLog, drawQuestion, reviewForm, reviewForecast, tellNews],
];

onChange((state) => {
  if (state.guest) return drawJoining(state);
  if (state.lobby) return isInLobby() || openLobby();
  if (byId("app").hidden && !state.referee && !state.sheets.some((sheet) => sheet.own)) showTab("sheet");
  if (!isInLobby()) showScreen("app");
  for (const panel of PANELS) panel(state);
});
addEventListener("hashchange", () => location.reload());
drawTabs();
takeDroppedFiles();
follow(showTrouble);
