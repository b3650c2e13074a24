// The campaign's name, the clock and the table's own controls.

import { openModal, tell, trying } from "../dialogs.js";
import { button, draw, h, sentence } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { tool } from "../map/tools.js";
import { openClock } from "../screens/clock.js";
import { openLobby } from "../screens/lobby.js";
import { openPlayers } from "../screens/players.js";
import { openRules } from "../screens/rules.js";
import { openSettings } from "../screens/settings.js";
import { send, store } from "../store.js";

const telling = (name) => trying(() => send(name).then(tell));

export function drawHeader({ name, title, viewer, referee, clock, undoable, redoable, physical, newer }) {
  const isPainting = Boolean(tool()?.undo);
  draw("header", [isPainting, name, title, viewer, clock, undoable, redoable, physical], () => [
    h("div.title", {}, h("h1", {}, name), h("p", {}, name === title ? viewer : `${title} · ${viewer}`)),
    time(clock, referee),
    h(
      "div.tools",
      {},
      referee && [
        iconButton("undo", "Undo", tool()?.undo ?? telling("undo"), { disabled: !undoable && !isPainting }),
        iconButton("redo", "Redo", telling("redo"), { disabled: !redoable || isPainting }),
      ],
      button(
        [icon("dice"), h("span.wide", {}, "Real dice")],
        trying(() => send("dice", { physical: !physical })),
        { "aria-pressed": String(physical), "aria-label": "Real dice", "data-key": "dice" },
      ),
      h("div.row.wide", {}, places(referee)),
      iconButton("menu", "Menu", openMenu, { class: "square narrow-only" }),
    ),
  ]);
  draw("banner", [newer, clock.trouble], () => [
    clock.trouble && h("p.problem", { role: "alert" }, sentence(clock.trouble)),
    newer && h("p", {}, "There are newer rules for this game. ", button("Use the newer rules", telling("upgrade"))),
  ]);
}

function time({ now, shown, running }, referee) {
  const words = shown && [h("span", {}, running ? "Time, running" : "Time"), h("b", { role: "timer" }, now)];
  return referee
    ? button(words || "Clock", () => openClock(store.state.clock), {
        class: "clock",
        "data-key": "clock",
        title: "The clock",
      })
    : words && h("div.clock", {}, words);
}

const places = (referee) => [
  referee && button("Players", trying(openPlayers)),
  button("Rules", trying(openRules)),
  referee && [button("Campaign", trying(openSettings)), button("Lobby", trying(openLobby))],
];

function openMenu() {
  const { clock, referee } = store.state;
  openModal("Menu", h("div.menu", {}, time(clock, referee), places(referee)));
}
