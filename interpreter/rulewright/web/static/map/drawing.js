// Draws the map's ground and its tokens.

import { classes, grouped, sentence, svg } from "../dom.js";
import { health, markOf, member, sideOf } from "../panels/status.js";

const USUAL = { ".": "0", "~": "blue", "#": "wall", "^": "red", "%": "brown", " ": "unseen" },
  TINTS = 5,
  MOST_MARKED = 2500,
  MOST_PIPS = 3;

export const marksOf = (map) => map.rows.map((row) => [...row]);

// The legend's first mark is left plain. Marks that typed maps commonly use get their usual colours.
export function tint({ legend }, mark) {
  const place = legend.find((each) => each.mark === mark)?.place ?? 0;
  return `tint-${USUAL[mark] ?? (place && 1 + (place % TINTS))}`;
}

export function ground(map, grid) {
  const marks = marksOf(map),
    cells = grid.cells();
  const heightOf = ([x, y]) => parseInt(map.heights[y][x], 36) || 0;
  const label = (look, cell, text, dx = 0, dy = 0) =>
    svg("text", { class: look, x: grid.centre(cell)[0] + dx, y: grid.centre(cell)[1] + dy }, text);
  const raised = cells.filter(heightOf);
  const isMarked = ([x, y]) => !/^tint-(0|wall|unseen)$/.test(tint(map, marks[y][x]));
  return [
    grouped(cells, ([x, y]) => marks[y][x]).map(([mark, its]) =>
      svg("path", { class: `ground ${tint(map, mark)}`, d: grid.path(its) }),
    ),
    grouped(raised, heightOf).map(([height, its]) =>
      svg("path", { class: "shade", "fill-opacity": Math.min(0.35, height * 0.06), d: grid.path(its) }),
    ),
    cells.length <= MOST_MARKED && [
      cells.filter(isMarked).map((cell) => label("mark", cell, marks[cell[1]][cell[0]])),
      raised.map((cell) => label("height", cell, `↑${heightOf(cell)}`, 10, -11)),
    ],
    map.hidden && svg("path", { class: "fog", d: grid.path(cells.filter(([x, y]) => map.hidden[y][x] === "1")) }),
  ];
}

// Those who are up stand over those who are down, and both over things.
export const rank = (piece) => (member(piece.handle).down ? 1 : member(piece.handle).side ? 2 : 0);

export function tokens(pieces, grid, chosen, acting) {
  return pieces
    .filter((piece) => piece.cells.length)
    .sort((one, other) => rank(one) - rank(other))
    .map((piece) => token(piece, grid, piece.handle === chosen, acting.includes(piece.handle)));
}

function token(piece, grid, isChosen, isActing) {
  const sheet = member(piece.handle),
    [bar] = sheet.bars;
  const [x, y] = grid.centre(piece.cells[0]);
  const words = [sentence(sheet.name), bar?.words, sheet.down && "down", ...sheet.badges.map((badge) => badge.name)];
  const look = classes(
    "piece",
    sideOf(sheet),
    sheet.down && "down",
    sheet.hidden && "hidden",
    isChosen && "chosen",
    (piece.puttable || piece.move) && "movable",
  );
  return svg(
    "g",
    { class: look, "data-handle": piece.handle, role: "img", "aria-label": sheet.name },
    svg("title", {}, words.filter(Boolean).join(" · ")),
    piece.cells.length > 1 && svg("path", { class: "spread", d: grid.path(piece.cells) }),
    svg(
      "g",
      { transform: `translate(${x} ${y})` },
      isActing && svg("circle", { class: "halo", r: 19 }),
      svg("circle", { class: "body", r: 15 }),
      svg("text", { class: classes(markOf(sheet).length > 2 && "long") }, markOf(sheet)),
      sheet.down && svg("path", { class: "cross", d: "M-12-12 12 12M12-12-12 12" }),
      bar && [
        svg("rect", { class: "track", x: -15, y: 13, width: 30, height: 5, rx: 2.5 }),
        svg("rect", { class: health(bar), x: -14, y: 14, width: 28 * bar.share, height: 3, rx: 1.5 }),
      ],
      sheet.badges
        .slice(0, MOST_PIPS)
        .map(({ name }, place) =>
          svg(
            "g",
            { class: "pip", transform: `translate(${13 - place * 10} -14)` },
            svg("circle", { r: 5 }),
            svg("text", {}, [...name][0].toUpperCase()),
          ),
        ),
    ),
  );
}
