// Where forms and questions go, beside the map and never over it. A question hides an open form, which then comes back.

import { heading, isTouch } from "../dialogs.js";
import { byId, fill, find, keyOf } from "../dom.js";
import { stopPicking } from "../map/picking.js";

const picks = { prompt: null, form: null };
let opener;

export const isDocked = (id) => Boolean(byId(id).firstChild);

// `pick` starts picking on the map, if it wants that.
export function dock(id, { title, close = null, pick = null }, ...contents) {
  if (!isDocked("prompt") && !isDocked("form")) opener = keyOf(document.activeElement);
  fill(byId(id), heading(`${id}-title`, title, close), contents);
  // It must give nothing back: a handler that gives false cancels the key.
  byId(id).onkeydown = (event) => {
    if (close && event.key === "Escape") close();
  };
  byId("dock").scrollTop = 0;
  picks[id] = pick;
  pickForWhatShows();
}

export function undock(id) {
  if (!isDocked(id)) return;
  const hadFocus = byId(id).contains(document.activeElement) || document.activeElement === document.body;
  fill(byId(id));
  picks[id] = null;
  pickForWhatShows();
  const buttons = opener && hadFocus ? document.querySelectorAll(`#app [data-key="${CSS.escape(opener)}"]`) : [];
  /** @type {any[]} */ ([...buttons]).find((each) => each.checkVisibility())?.focus({ preventScroll: true });
}

// For when a control that picks on the map has been made afresh.
export function repick(id, pick) {
  picks[id] = pick;
  if (!find("#prompt form")) pickForWhatShows();
}

export function focusIn(id) {
  const within = byId(id);
  (find("[data-first]", within) ?? find("form :is(input, select, button:not(.quiet))", within))?.focus({
    preventScroll: isTouch(),
  });
}

function pickForWhatShows() {
  stopPicking();
  (find("#prompt form") ? picks.prompt : picks.form)?.();
}
