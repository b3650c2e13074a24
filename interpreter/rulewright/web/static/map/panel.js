// What surrounds the map: its bar of tools, and the sheets that are waiting to be put on it.

import { call } from "../api.js";
import { closeModal, openModal, problemLine, tell, trying } from "../dialogs.js";
import { button, byId, draw, fill, h, sentence } from "../dom.js";
import { iconButton } from "../icons.js";
import { drawHeader } from "../panels/header.js";
import { member, token } from "../panels/status.js";
import { send, store } from "../store.js";
import { captioned, drawBoard, focusBoard, lens } from "./board.js";
import { tint } from "./drawing.js";
import { hasOwnMove, isPut, mayMove, move } from "./moving.js";
import { onPicking, picker, startPicking, stopPicking } from "./picking.js";
import { onTool, startAligning, startHiding, startPainting, tool, use } from "./tools.js";

const MOST_WAITING = 12;
const caption = h("p.caption", { role: "status" });
let toolShown = null,
  toolCount = 0;

const again = () => store.state?.map && drawMap(store.state);
onPicking(again);
onTool(() => {
  drawHeader(store.state);
  again();
});
captioned((words) => fill(caption, words || tool()?.words || picker()?.words || ""));

export function drawMap({ map, referee, sheet, can_lay_out }) {
  byId("map").hidden = !map;
  if (!map) return tool() && use(null);
  byId("table").classList.toggle("working", Boolean(tool()));
  if (tool() !== toolShown) [toolShown, toolCount] = [tool(), toolCount + 1];
  const chosen = map.pieces.find((piece) => piece.handle === sheet?.handle && piece.cells.length && mayMove(piece));
  draw("map-tools", tool() ? toolCount : [map.name, referee, can_lay_out, chosen, sheet?.name], () =>
    tool() ? tool().bar : bar(map, referee, can_lay_out, chosen),
  );
  const waiting = tool() ? [] : map.pieces.filter((piece) => !piece.cells.length && !member(piece.handle).down);
  const shown = waiting.slice(-MOST_WAITING);
  draw("map-foot", [shown, shown.map((piece) => member(piece.handle)), Boolean(picker()?.words)], () => [
    shown.length > 0 && h("div.tray", {}, h("span.hint", {}, "To place:"), shown.map(trayButton)),
    h("div.zoom", {}, caption, picker()?.words && button("Cancel", stopPicking), zooming()),
  ]);
  drawBoard();
}

const bar = (map, referee, mayChange, chosen) => [
  mayChange ? button(`Map: ${map.name}`, trying(chooseMap), { "data-key": "map" }) : h("h2", {}, sentence(map.name)),
  chosen && button(`Move ${member(chosen.handle).name}`, () => carry(chosen), { "data-key": "move", class: "carry" }),
  referee && [
    mayChange && button("Paint", startPainting),
    button("Hide cells", startHiding),
    button("Picture", startAligning),
  ],
];

const zooming = () => [
  button("Key", showKey, { class: "quiet" }),
  iconButton("minus", "Zoom out", () => lens.zoom(1 / 1.4)),
  iconButton("plus", "Zoom in", () => lens.zoom(1.4)),
  iconButton("fit", "Show the whole map", () => lens.fit()),
  iconButton("grow", "More room for the map", () => byId("table").classList.toggle("roomy")),
];

function showKey() {
  const { map } = store.state;
  const line = ({ mark, name }) => h("p", {}, h("span.swatch", { class: tint(map, mark) }, mark), sentence(name));
  const isDark = map.rows.some((row) => row.includes(" "));
  openModal(sentence(map.name), [...map.legend, ...(isDark ? [{ mark: " ", name: "not yet seen" }] : [])].map(line));
}

function trayButton(piece) {
  const sheet = member(piece.handle);
  return button([token(sheet), sentence(sheet.name)], () => carry(piece), {
    "data-key": piece.handle,
    "aria-label": `Place ${sheet.name}`,
  });
}

// Moving without a drag. On a sheet's own turn, it is the game's move even for the referee.
function carry(piece) {
  const byHand = isPut(piece) && !hasOwnMove(piece);
  const take = async ({ cell }) => {
    await move(piece, cell, byHand);
    if (picker()?.words) stopPicking();
  };
  const aim = byHand ? null : { of: piece.handle, name: piece.move };
  startPicking({ take, aim, words: `Pick a cell for ${member(piece.handle).name}.` });
  focusBoard();
}

async function chooseMap() {
  const { maps } = await call("maps"),
    [problem, complain] = problemLine();
  const layOut = ({ id, name }) =>
    button(
      sentence(name),
      trying(async () => {
        tell(await send("lay_out", { map: id }));
        closeModal();
      }, complain),
      { "aria-pressed": String(id === store.state.map.id) },
    );
  openModal("Lay out a map", h("div.menu", {}, maps.map(layOut)), problem);
}
