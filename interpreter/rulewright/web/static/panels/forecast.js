// "How will this go?": asks for trial fights, and follows their figures as they sharpen.

import { call } from "../api.js";
import { heading } from "../dialogs.js";
import { button, byId, draw, fill, find, h, sentence } from "../dom.js";
import { store } from "../store.js";
import { showTab } from "../tabs.js";
import { charts } from "./forecast_charts.js";
import { story } from "./log.js";

const TITLE = "How will this go?";
const panel = byId("forecast"),
  { dataset } = document.body;
let open = null; // what was asked, and all that has come of it
let opened = 0, // times, since each has new parts to draw in
  before; // the tabs that were in sight until then

// `order` gives the fight that is on, or the call in a `form` that would start one.
export function forecastButton(order, form = () => null) {
  const press = () => {
    if (form()?.reportValidity() === false) return;
    if (!open) before = { ...dataset };
    if (panel.classList.contains("beside") !== Boolean(form())) leave();
    panel.classList.toggle("beside", Boolean(form()));
    if (!open) frame();
    // A laptop has room for it beside the form, so its tabs stay as they are.
    if (form()) showTab("forecast", dataset.side);
    else showTab("forecast");
    panel.focus({ preventScroll: true });
    ask(order, form());
  };
  return button(TITLE, press, { class: "quiet forecast" });
}

function frame() {
  opened += 1;
  const parts = ["note", "charts", "story", "caption"].map((part) => h("div", { id: `forecast-${part}` }));
  parts.at(-1).role = "status";
  fill(panel, heading("forecast-title", TITLE, close), parts);
  panel.onkeydown = ({ key }) => void (key === "Escape" && close());
}

async function ask(order, form) {
  const { token, game } = store.state;
  const own = (open = { order, form, token, game, asked: "", id: null, news: { counting: true } });
  panel.scrollTop = 0;
  await guarded(own, async () => {
    own.asked = JSON.stringify(order());
    show();
    Object.assign(own, await call("forecast", order()));
    await (own === open ? follow(own) : stop(own));
  });
}

async function follow(own) {
  do {
    own.news = await call("follow_forecast", { id: own.id, serial: own.news.serial ?? 0 });
    show();
  } while (own === open && own.news.counting);
}

async function guarded(own, work) {
  try {
    await work();
  } catch (error) {
    own.news = { ...own.news, counting: false, problem: error.message };
    show();
  }
}

const stop = ({ id }) => id && call("stop_forecast", { id }).catch(() => {}); // it soon ends by itself anyway

function leave() {
  if (dataset.side === "forecast") showTab(dataset.tab, before.side);
  if (dataset.tab === "forecast") showTab(before.tab, before.side);
}

function close() {
  const hadFocus = panel.contains(document.activeElement),
    within = open.form ?? byId("tracker");
  stop(open);
  open = null;
  fill(panel);
  leave();
  if (hadFocus) find("button.forecast", within)?.focus({ preventScroll: true });
}

export function reviewForecast({ fights, token }) {
  const own = open;
  if (!own) return;
  if (own.token !== token) return close(); // another campaign is open
  own.isOver = !own.form && !fights.some((fight) => fight.may_forecast && fight.handle === own.order().fight);
  show();
}

// A forecast for a form lasts as long as the form does.
new MutationObserver(() => open?.form?.isConnected === false && close()).observe(byId("form"), { childList: true });
for (const type of ["change", "click"]) byId("form").addEventListener(type, () => show());

function isChanged({ order, asked }) {
  try {
    return JSON.stringify(order()) !== asked;
  } catch {
    return true; // the form is half filled in
  }
}

// While the watch runs, the game moves on all the time, so that alone does not stop the counting.
function keepInStep(own, isMovedOn, isAltered) {
  if (own.isHalted && !isMovedOn && !isAltered) return void ask(own.order, own.form); // as after an undo
  if (own.isHalted || !own.id || !own.news.counting) return;
  own.isHalted = isAltered || (isMovedOn && !store.state.clock.running);
  if (own.isHalted) stop(own);
}

function show() {
  if (!open) return;
  const own = open,
    isMovedOn = own.game !== store.state.game,
    isAltered = isChanged(own);
  keepInStep(own, isMovedOn, isAltered);
  if (own !== open) return;
  const { problem, figures } = own.news,
    counting = own.news.counting && !own.isHalted;
  const why = isMovedOn ? "the game has moved on" : isAltered && "the form has changed";
  const part = (name, data, contents) => draw(`forecast-${name}`, [opened, data], contents);
  panel.classList.toggle("outdated", Boolean(why));
  panel.classList.toggle("provisional", Boolean(figures?.provisional));
  const isWaiting = Boolean(store.state.question);
  part("note", [why, problem, own.isOver, isWaiting], () => note(why, problem, isWaiting));
  part("charts", figures, () => figures && charts(figures));
  const lost = own.news.stories?.[own.telling];
  part(
    "story",
    [figures?.ours, figures?.losers, own.telling, Boolean(lost), !lost && counting],
    () => figures && telling(figures, lost, counting),
  );
  const isSharpening = counting && !figures?.final;
  byId("forecast-caption").ariaBusy = String(isSharpening);
  const caption = figures
    ? figures.caption + (isSharpening ? ", and counting…" : ".")
    : counting && "Playing trial fights…";
  part("caption", caption, () => h("p.hint", {}, caption));
}

// Its button goes when it is pressed, as do those that tell a fight, so the panel keeps the keyboard's place.
function note(why, problem, isWaiting) {
  const again = () => {
    if (open.form?.reportValidity() === false) return;
    panel.focus();
    ask(open.order, open.form);
  };
  const warning = (...parts) => h("div.warning", { role: "status" }, parts);
  if (!why && !problem) return isWaiting && warning(h("p", {}, "From before the step that is waiting."));
  return warning(
    h("p", { class: !why && "problem" }, why ? `Out of date: ${why}.` : sentence(problem)),
    !open.isOver && button("Ask again", again),
  );
}

function telling({ ours, losers }, lost, counting) {
  const own = open,
    side = own.telling;
  const teller = (label, whose, settings) => {
    const tell = () => {
      Object.assign(own, { telling: whose, isScrollDue: true });
      panel.focus({ preventScroll: true });
      show();
    };
    return button(label, tell, settings);
  };
  if (!side) return (ours || losers.length > 0) && teller("Tell a lost fight", ours?.name ?? losers[0]);
  // Drawing may be put off, and the story may come later, so only here is it known that there is something to see.
  if (own.isScrollDue) queueMicrotask(() => byId("forecast-story").scrollIntoView({ block: "start" }));
  own.isScrollDue &&= !lost && counting;
  const others = losers.filter((each) => each !== side);
  const lack = losers.includes(side)
    ? "The trial fights stopped before one was told."
    : `No trial fight was lost by ${side}.`;
  return [
    h(
      "div.row",
      {},
      others.map((each) => teller(`Tell one lost by ${each}`, each, { class: "quiet" })),
    ),
    lost
      ? h("article.entry", {}, h("h3", {}, `A fight lost by ${side}`), story(lost))
      : h("p.hint", {}, counting ? "Looking for one…" : lack),
  ];
}
