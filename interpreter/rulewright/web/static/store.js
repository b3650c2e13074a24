// What this viewer knows of the campaign, kept up to date.

import { call } from "./api.js";

export const store = { state: null, sheet: null, last: 30, physical: localStorage.getItem("physical") === "true" };
const listeners = [];
let asked = 0, received = 0;

export const onChange = (listener) => listeners.push(listener);

export async function refresh() {
  const turn = ++asked, state = await call("state", { sheet: store.sheet, last: store.last });
  if (turn < received) return;
  received = turn;
  store.state = state;
  for (const listener of listeners) listener(state);
}

export async function send(name, body = {}) {
  try {
    return await call(name, { physical: store.physical, ...body });
  } finally {
    await refresh();
  }
}

export function select(handle) {
  store.sheet = handle;
  return refresh();
}

// The server holds each request until something changes.
export async function follow(onTrouble) {
  for (let lost = false; ; ) {
    try {
      const { version } = await call("wait", { version: lost ? null : store.state.version });
      if (lost || version !== store.state.version) await refresh();
      if (lost) onTrouble(null);
      lost = false;
    } catch (error) {
      onTrouble(error);
      if (error.status === 403) return;
      lost = true;
      await new Promise((resolve) => setTimeout(resolve, 2000));
    }
  }
}
