// The form of an action or procedure, with its odds.

import { call } from "../api.js";
import { isTouch, problemLine, tell, trying } from "../dialogs.js";
import { button, fill, h, sentence } from "../dom.js";
import { startPicking } from "../map/picking.js";
import { forecastButton } from "../panels/forecast.js";
import { select, send, store } from "../store.js";
import { showTab } from "../tabs.js";
import { tableIsFree } from "../turns.js";
import { dock, focusIn, repick, undock } from "./dock.js";
import { follower } from "./following.js";
import { control } from "./inputs.js";
import { oddsChart } from "./odds.js";

const close = () => undock("form");
let follow = () => {}; // keeps the open form's choices up to date

export const reviewForm = () => follow();

export async function openForm(offer) {
  if (store.state.question?.yours) throw new Error("a question is open, and it comes first");
  const load = () => call("form", { name: offer.id, of: offer.of }),
    { version } = store.state;
  const { params, forecast } = await load();
  const aim = offer.aim === null ? null : { of: offer.of, name: offer.id };
  const isCreator = store.state.creators.some((each) => each.id === offer.id && !offer.of);
  const subject = !offer.of && params.find((param) => param.type.kind === "sheet" && param.required);
  const party =
    store.state.starters.some(({ id }) => id === offer.id) && params.find(({ type }) => type.item?.kind === "sheet");
  const make = (param, value) => control(param, value, param.id === offer.aim ? aim : null);
  const controls = params.map((param) =>
    make(param, param === subject ? store.state.sheet?.handle : param === party ? played() : undefined),
  );
  const order = () => ({
    name: offer.id,
    of: offer.of,
    arguments: Object.fromEntries(controls.map((c) => [c.id, c.read()])),
  });
  const [problem, complain] = problemLine(),
    chart = h("div", { "aria-live": "polite" });
  const onsubmit = trying(async () => {
    // Only one question is open at a time, so players who all make characters at once take turns.
    const onWait = ({ by }) => complain(`Waiting for ${by}. Yours starts as soon as they are done.`);
    if (isCreator && !(await tableIsFree(() => form.isConnected, onWait))) return;
    const receipt = await making(() => send("act", order()));
    if (form.isConnected) close();
    tell(receipt);
    showTab("table");
  }, complain);
  const showOdds = trying(
    async () => {
      if (!form.reportValidity()) return;
      complain("");
      fill(chart, h("p.hint", {}, "Working out the odds…"));
      fill(chart, oddsChart(await call("odds", order())));
      chart.scrollIntoView({ block: "nearest" });
    },
    (text) => {
      fill(chart);
      complain(text);
    },
  );
  const picking = () => controls.find((c) => c.id === offer.aim && c.pick) ?? controls.find((c) => c.pick);
  const submit = h("button.primary", { "data-first": isTouch() && picking() }, "Do it");
  const form = h(
    "form",
    { onsubmit, onchange: () => fill(chart) },
    offer.text && h("p.hint", {}, offer.text),
    controls.map((c) => c.row),
    problem,
    chart,
    h(
      "div.row.end.submit",
      {},
      forecast && forecastButton(order, () => form),
      offer.odds && button("Show odds", showOdds),
      submit,
    ),
  );
  const pick = () => picking()?.pick ?? (aim && (() => startPicking({ choices: [], take() {}, aim })));
  dock("form", { title: sentence(offer.name), close, pick: pick() }, form);
  focusIn("form");
  if (pick() && offer.of && store.state.map) showTab("table");
  const onRemade = () => {
    repick("form", pick());
    form.dispatchEvent(new Event("change", { bubbles: true }));
  };
  follow = follower(form, { version, params, controls }, { load, make, onRemade });
  follow();
}

const played = () => store.state.sheets.filter((each) => each.player && !each.down).map((each) => each.handle);

// Shows the sheet that some work has made, if it made one.
export async function making(work) {
  const before = new Set(store.state.sheets.map((sheet) => sheet.handle)),
    receipt = await work();
  const made = store.state.sheets.find((sheet) => !before.has(sheet.handle) && !sheet.bookkeeping);
  if (made && (store.state.referee || made.own)) await select(made.handle);
  return receipt;
}
