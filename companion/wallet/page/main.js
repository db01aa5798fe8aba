// Finds out whose link this is, keeps the link, and draws whatever the server last said.

import { banker } from "./banker.js";
import { h, patch } from "./dom.js";
import { guardTaps, settle } from "./guard.js";
import { icon, loadIcons } from "./icons.js";
import { callUntilAnswered, reconnect, stayLinked } from "./link.js";
import { phone } from "./phone.js";
import { change, drawWith, recall, remember, store } from "./store.js";
import { television } from "./television.js";
import { speakCall } from "./voice.js";

const SCREENS = { seat: phone, banker, television };
const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let theme = recall("theme");

function draw() {
  const { view, words, link } = store;
  const shade = theme || (prefersDark.matches ? "dark" : "light");
  root.dataset.theme = shade;
  root.dataset.link = link;
  if (view) {
    root.style.setProperty("--accent", view.theme[shade]);
    root.style.setProperty("--on-accent", view.theme[`on-${shade}`]);
  }
  patch(document.getElementById("page"), [
    link === "lost" ? h(".lost", { role: "alert" }, icon("wifi-slash"), store.sending ? words.lostTap : words.lost) : "",
    view ? SCREENS[view.role]((...more) => settings(shade, more)) : welcome(shade),
    store.toast ? h(".toast", { role: "alert" }, store.toast) : "",
  ]);
  const isBehind = store.sending || store.awaited > view?.revision || store.asking > 0;
  document.body.setAttribute("aria-busy", String(isBehind));
  catchBack();
}

function welcome(shade) {
  const { words, link } = store;
  const said = link === "seatless" ? [h("h1", words.noSeat), h("p.soft", words.scan)] : h("p.soft", words.joining);
  return h("main.welcome", icon("qr-code"), said, settings(shade));
}

function settings(shade, more = []) {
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
  const options = Object.entries(languages).map(([value, name]) => h("option", { value }, name));
  return h(
    ".settings",
    h("label.square", icon("translate"), h("select", { "aria-label": words.language, value: root.lang, onchange }, options)),
    h("button.square", { "aria-label": words.theme, onclick }, icon("circle-half")),
    more,
  );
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

function show(view) {
  const before = store.view;
  const isNewQuestion = before?.question.since !== view.question.since;
  // What the banker has opened from the board or the menu outlasts the question, as far as its prompt says.
  if (isNewQuestion && !store.drafts.question?.isBeside) delete store.drafts.question;
  // A fresh link is the truth, even if the tablet has gone back to an older copy of the game.
  change({ view, link: "linked", awaited: store.link === "linked" ? store.awaited : 0 });
  // Whoever next opens this address with no code must not become the banker.
  if (!before && view.role !== "banker") remember("token", store.token);
  if (!before) return;
  if (view.role !== "seat" && view.revision !== before.revision) speakCall();
  const isHome = store.tab === "wallet" && store.openSpace === null;
  if (isHome && arrangement(before) !== arrangement(view)) settle(document.querySelector("main"));
  if (isNewQuestion && view.is_asked && !before.is_asked && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  // A long question leaves the page scrolled past the next one.
  if (isNewQuestion && before.is_asked && isHome) scrollTo(0, 0);
}

const goBack = (justAsking) => SCREENS[store.view?.role]?.back?.(justAsking);

/** While anything is open, one entry of the browser's history stands between Back and leaving the page. */
function catchBack() {
  if (goBack(true) && !history.state) history.pushState("open", "");
}

store.token = location.hash.slice(1).replace(/[^\w-]/g, "") || recall("token");
store.language = recall("language");
drawWith(draw);
guardTaps();
prefersDark.onchange = draw;
history.scrollRestoration = "manual";
const opened = location.hash;
addEventListener("popstate", () => (location.hash !== opened ? location.reload() : history.state || goBack(false) || history.back()));
loadIcons();
learnWords().then(() => stayLinked(show));
