// "How will this go?": asks for trial fights, and follows their figures as they sharpen.

import { call } from "../api.js";
import { heading } from "../dialogs.js";
import { button, byId, draw, fill, h, sentence } from "../dom.js";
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
  const own = (open = { order, form, token: store.state.token, asked: "", id: null, news: { counting: true } });
  panel.scrollTop = 0;
  await guarded(own, async () => {
    own.asked = JSON.stringify(order());
    show();
    own.id = (await call("forecast", order())).id;
    await (own === open ? follow(own) : stop(own));
  });
}

async function follow(own) {
  do {
    own.version = store.state.version;
    own.news = await call("follow_forecast", { id: own.id, serial: own.news.serial ?? 0 });
    show();
  } while (own === open && (own.news.counting || own.version !== store.state.version));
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
  const hadFocus = panel.contains(document.activeElement);
  stop(open);
  open = null;
  fill(panel);
  leave();
  /** @type {any[]} */
  const openers = hadFocus ? [...document.querySelectorAll("button.forecast")] : [];
  openers.findLast((each) => each.checkVisibility())?.focus({ preventScroll: true });
}

// Only the server can tell whether a change was one to the game, and while it counts it is being asked anyway.
export function reviewForecast({ version, fights, token }) {
  const own = open;
  if (!own) return;
  if (own.token !== token) return close(); // another campaign is open
  own.isOver = !own.form && !fights.some((fight) => fight.may_forecast && fight.handle === own.order().fight);
  if (own.id && !own.news.counting && own.version !== version) guarded(own, () => follow(own));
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

function show() {
  if (!open) return;
  const { isOver, isTelling } = open,
    { counting, outdated, problem, figures, story: lost } = open.news;
  const why = outdated ? "the game has moved on" : isChanged(open) && "the form has changed";
  // Each of these two buttons goes when it is pressed, so the panel keeps the keyboard's place.
  const again = () => {
    if (open.form?.reportValidity() === false) return;
    panel.focus();
    ask(open.order, open.form);
  };
  const tell = () => {
    open.isTelling = true;
    panel.focus();
    show();
    byId("forecast-story").scrollIntoView({ block: "start" });
  };
  const part = (name, data, contents) => draw(`forecast-${name}`, [opened, data], contents);
  panel.classList.toggle("outdated", Boolean(why));
  part(
    "note",
    [why, problem, isOver],
    () =>
      (why || problem) &&
      h(
        "div.warning",
        { role: "status" },
        h("p", { class: !why && "problem" }, why ? `Out of date: ${why}.` : sentence(problem)),
        !isOver && button("Ask again", again),
      ),
  );
  part("charts", figures, () => figures && charts(figures));
  part(
    "story",
    [Boolean(figures), lost, isTelling, counting],
    () => figures?.losers && (isTelling ? told(lost, counting, figures.losers) : button("Tell a lost fight", tell)),
  );
  byId("forecast-caption").ariaBusy = String(counting);
  part("caption", [figures?.caption, counting], () =>
    h(
      "p.hint",
      {},
      figures ? figures.caption + (counting ? ", and counting…" : ".") : counting && "Playing trial fights…",
    ),
  );
}

function told(lost, counting, losers) {
  if (!lost) return h("p.hint", {}, counting ? "Looking for one…" : `No trial fight was lost by ${losers}.`);
  return h("article.entry", {}, h("h3", {}, `A fight lost by ${losers}`), story(lost));
}
