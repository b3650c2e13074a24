// Line drawings on a square of 24.

import { button, svg } from "./dom.js";

const PATHS = {
  actions: "M13 3 5 14h6l-1 7 8-11h-6z",
  close: "M6 6l12 12M18 6 6 18",
  dice: "M12 3l8 4.500v9L12 21l-8-4.500v-9zM12 8l4.500 7.500h-9z",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  forecast: "M4 20h16M7 20v-6M12 20V5M17 20v-10",
  grow: "M7 9l5-5 5 5M7 15l5 5 5-5",
  hidden: "M3 12q9-11 18 0-9 11-18 0zM4 20 20 4",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  people:
    "M9 11a3.500 3.500 0 1 0-.01 0zM2.500 20q1-6 6.500-6t6.500 6M16 4.500a3.300 3.300 0 0 1 0 6.500M18 14.500q3 1 3.500 5.500",
  plus: "M12 5v14M5 12h14",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  send: "M4 12h15M13 6l6 6-6 6",
  sheet: "M6 3h9l4 4v14H6zM9 11h7M9 15h7",
  table: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
};

export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));

export const iconButton = (name, label, onclick, settings = {}) =>
  button(icon(name), onclick, { class: "square", "aria-label": label, title: label, "data-key": label, ...settings });
