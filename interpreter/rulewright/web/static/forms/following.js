// Keeps an open form's choices in step with the game. What was ticked, chosen and typed stays.

import { store } from "../store.js";

// `controls` were made from `params` at that `version`, and are replaced in place. Gives what to call at each change.
export function follower(form, { version, params, controls }, { load, make, onRemade }) {
  const madeFrom = params.map((param) => JSON.stringify(param));
  let isLoading = false;

  function remake(param) {
    const place = controls.findIndex((each) => each.id === param.id);
    if (place < 0 || madeFrom[place] === JSON.stringify(param)) return false;
    const value = controls[place].read(),
      fresh = make({ ...param, chosen: value !== undefined }, value);
    swap(controls[place].row, fresh.row);
    [controls[place], madeFrom[place]] = [fresh, JSON.stringify(param)];
    return true;
  }

  return async () => {
    if (isLoading) return;
    isLoading = true;
    while (form.isConnected && version !== store.state.version) {
      version = store.state.version;
      const now = await load().catch(() => null); // if it is no longer on offer, sending the form says so
      if (now && form.isConnected && now.params.filter(remake).length) onRemade();
    }
    isLoading = false;
  };
}

// The keyboard keeps its place, and a list its filter.
function swap(old, fresh) {
  const parts = (row) => [...row.querySelectorAll("input, select, button")],
    wordsOf = (part) => (part.closest("label")?.querySelector(".words > span") ?? part).textContent;
  const focused = parts(old).find((part) => part === document.activeElement);
  const [before, after] = [old, fresh].map((row) => row.querySelector("input.filter"));
  old.replaceWith(fresh);
  if (before && after) {
    after.value = before.value;
    after.dispatchEvent(new Event("input"));
  }
  if (!focused) return;
  (parts(fresh).find((part) => wordsOf(part) === wordsOf(focused)) ?? parts(fresh)[0])?.focus({ preventScroll: true });
}
