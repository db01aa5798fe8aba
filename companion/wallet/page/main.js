// Finds out whose link this is, keeps the link, and draws whatever it last said.

import { catchBack, keepEntries } from "./back.js";
import { banker } from "./banker.js";
import { forgetTicks } from "./call.js";
import { h, patch } from "./dom.js";
import { fitText } from "./fit.js";
import { answered, guardTaps, settle } from "./guard.js";
import { icon, loadIcons } from "./icons.js";
import { forgetSteps, isBehind, takeInputs } from "./inputs.js";
import { hearKeys } from "./keypad.js";
import { callUntilAnswered, linkNotice, ownScreens, reconnect, stayLinked } from "./link.js";
import { effectsSetting, playMotion } from "./motion.js";
import { picker, square } from "./parts.js";
import { phone } from "./phone.js";
import { change, drawWith, recall, remember, store } from "./store.js";
import { television } from "./television.js";
import { speakCall } from "./voice.js";

const SCREENS = { seat: phone, banker, television, ...ownScreens };
// The colours whose variables have other names here.
const VARIABLES = { sunken: "well", ink: "text", muted: "soft", good: "gain", bad: "loss" };
const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let theme = recall("theme");
let painted;

const screen = () => SCREENS[store.view?.role];
const depth = () => screen()?.depth?.() ?? 0;

/** Gives the page its box's colours, and returns "light" or "dark". Until there is a box, look.css has some. */
function paint(schemes, chosen) {
  const { dark = chosen === "dark", ...colours } = schemes?.[chosen] ?? {};
  if (painted !== (painted = JSON.stringify(colours))) {
    if (!schemes) root.removeAttribute("style");
    for (const [name, colour] of Object.entries(colours)) root.style.setProperty(`--${VARIABLES[name] ?? name.replace("_", "-")}`, colour);
    for (const bar of document.querySelectorAll("meta[name=theme-color]")) bar.content = colours.ground ?? bar.content;
  }
  return dark ? "dark" : "light";
}

function draw() {
  const { view, words, link } = store;
  const shade = paint(view?.theme, view?.settings?.theme || theme || (prefersDark.matches ? "dark" : "box"));
  const page = document.getElementById("page");
  root.dataset.theme = shade;
  root.dataset.link = link;
  root.dataset.large = Boolean(view?.settings?.large_text);
  patch(page, [
    linkNotice() || "",
    view ? screen()((...more) => settings(shade, more)) : welcome(shade),
    store.toast ? h(".toast", { role: "alert" }, store.toast) : "",
  ]);
  // A screen that no link stands behind is only a picture.
  page.childNodes[1].inert = Boolean(view) && ["joining", "stopped"].includes(link);
  fitText();
  document.body.setAttribute("aria-busy", String(isBehind()));
  if (!isBehind()) answered();
  keepEntries(depth(), isBehind());
}

function welcome(shade) {
  const { words, link } = store;
  const said = link === "seatless" ? [h("h1", words.noSeat), h("p.soft", words.scan)] : h("p.soft", words.joining);
  return h("main.welcome", icon("qr-code"), said, settings(shade));
}

/** A screen that brings its `settings` has a page for them. */
function settings(shade, more = []) {
  if (store.view?.settings) return "";
  const { words, languages } = store;
  const onchange = async ({ target }) => {
    remember("language", (store.language = target.value));
    await learnWords();
    reconnect();
  };
  const onclick = () => {
    remember("theme", (theme = shade === "dark" ? "light" : "dark"));
    change();
  };
  const language = picker("translate", words.language, root.lang, languages, onchange);
  return h(".settings", language, square("circle-half", words.theme, onclick), effectsSetting(), more);
}

async function learnWords() {
  const { body } = await callUntilAnswered("/api/words");
  root.lang = body.language;
  change({ words: body.words, languages: body.languages });
}

/** What decides where the first screen's buttons lie. */
function arrangement({ is_asked = true, question, offers, errands, debts, change, referee, seat, role }) {
  const cards = offers?.map(({ offer, has_ended }) => [offer, has_ended]);
  const asking = referee.find((asked) => asked.is_asked || asked.seat === seat)?.asking;
  // The banker's notices grow upwards.
  const notices = role === "banker" && referee.length;
  return JSON.stringify([is_asked && question.since, cards, asking, notices, errands?.length, debts?.length, change?.notes]);
}

/** Play again has begun another game on the same link. */
function forgetGame() {
  forgetSteps();
  forgetTicks();
  Object.assign(store, { view: null, tab: "wallet", openSpace: null, places: {}, offered: {}, history: null });
  settle(document.getElementById("page"));
}

function show(view) {
  if (store.view && store.view.game !== view.game) forgetGame();
  const before = store.view;
  if (store.link !== "linked") forgetSteps();
  if (view.revision !== before?.revision && "kept" in view) forgetTicks(view.kept);
  change({ view, link: "linked" });
  // Whoever next opens this address with no code must not become the banker.
  if (!before && ["seat", "television"].includes(view.role)) remember("token", store.token);
  if (!before?.question) return;
  const isNewQuestion = before.question.since !== view.question.since;
  if (["banker", "television"].includes(view.role) && view.revision !== before.revision) speakCall();
  const isHome = store.tab === "wallet" && store.openSpace === null;
  if (isHome && arrangement(before) !== arrangement(view)) settle(document.querySelector("main"));
  if (isNewQuestion && view.is_asked && !before.is_asked && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  // A long question leaves the page scrolled past the next one.
  if (isNewQuestion && before.is_asked && isHome) scrollTo(0, 0);
  if (view.motion && view.revision !== before.revision) playMotion();
}

store.token = location.hash.slice(1).replace(/[^\w-]/g, "") || recall("token");
store.language = recall("language");
drawWith(takeInputs, draw);
// A tap that is on its way has been drawn, and will be again with its answer.
guardTaps(() => store.sending || change());
hearKeys();
catchBack(depth, () => screen().back());
prefersDark.onchange = () => change();
for (const [source, event] of [[window, "resize"], [document.fonts, "loadingdone"]]) source.addEventListener(event, () => fitText(true));
loadIcons();
learnWords().then(() => stayLinked(show));
