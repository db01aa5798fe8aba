// The link to Python in this page's own worker. The build puts it in the place of the link to a tablet.

import { readNote } from "./database.js";
import { download, keepForOffline, keepGames, safariAdvice, stayAwake } from "./device.js";
import { h } from "./dom.js";
import { python, unheard } from "./early.js";
import { icon } from "./icons.js";
import { visit } from "./paths.js";
import { calculator, copying, lobby } from "./screens.js";
import { change, holdDrawing, store, toast } from "./store.js";

const waiting = new Map();
let requests = 0;
let progress = 0.05;
let stopped = "";

export const ownScreens = { lobby, calculator, copying };

function ask(request) {
  return new Promise((resolve) => {
    waiting.set((requests += 1), resolve);
    python.postMessage({ id: requests, ...request });
  });
}

export async function callUntilAnswered(path, body) {
  // Each screen brings its own words.
  if (path === "/api/words") return { status: 200, body: { language: "en", languages: {}, words: {} } };
  return ask({ path, body: JSON.stringify(body) });
}

export const call = callUntilAnswered;
export const sendFile = (file) => ask({ file });

export function reconnect() {}

function takeWords({ language, words }) {
  // Setting it styles every element afresh, even if it is the same.
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  store.words = words;
}

/** The last screen that this version showed, or else Home as a first visit finds it. */
async function paintAtOnce() {
  const note = await readNote("screen").catch(() => null);
  let view = note?.version === new URL("worker.js", import.meta.url).href && JSON.parse(note.screen);
  const isStale = note && !view;
  if (!view) {
    const screens = await (await fetch(new URL("first-screens.json", import.meta.url))).json();
    view = navigator.languages.map((wish) => screens[wish.split("-")[0]]).find(Boolean) ?? screens.en;
  }
  if (store.link === "linked") return;
  takeWords(view);
  // After an update, a Home with no games on it would frighten.
  change({ view: isStale ? null : view });
}

export function stayLinked(onView) {
  function show(view) {
    const isFirst = store.link !== "linked";
    takeWords(view);
    if (view.said) toast(view.said);
    if (view.role === "banker") keepGames();
    stayAwake(view.role !== "lobby");
    // Nothing that was open on a kept screen counts.
    if (isFirst) Object.assign(store, { view: null, places: {} });
    holdDrawing(false);
    onView(view);
    if (view.opens?.length) {
      visit("question").moveTo({ root: "question", taps: view.opens });
      change();
    }
    if (isFirst) keepForOffline();
  }
  // Promises settle between two listeners, so a reply and its screen are drawn once, together.
  python.addEventListener("message", ({ data }) => {
    if (!data.id) return;
    holdDrawing(Boolean(data.screen));
    waiting.get(data.id)(JSON.parse(data.reply));
    waiting.delete(data.id);
  });
  // Or it would keep its place before that one.
  python.onmessage = null;
  python.onmessage = ({ data }) => {
    if (data.screen) show(JSON.parse(data.screen));
    if (data.download) download(data.download);
    if (data.progress) {
      progress = data.progress;
      change();
    }
    if (data.stopped) {
      stopped = data.stopped;
      python.terminate();
      stayAwake(false);
      change({ link: "stopped" });
    }
  };
  for (const data of unheard) python.onmessage({ data });
  paintAtOnce();
}

export function linkNotice() {
  const { words, view } = store;
  if (stopped) {
    const again = h("button.button.main", { onclick: () => location.reload() }, stopped === "elsewhere" ? words.useHere : words.tryAgain);
    const card = h(".card.stack", icon(stopped === "elsewhere" ? "browsers" : "warning"), h("h2", words[stopped]), again);
    return h(".stopped", { role: "alertdialog", "aria-label": words[stopped] }, card);
  }
  if (store.link !== "linked") return h(".starting", { role: "status" }, h("b", words.starting), h("progress", { "aria-label": words.starting, value: progress }));
  const advice = view.role === "lobby" && !view.depth && safariAdvice();
  return advice && h("aside.advice", icon("export"), words[advice]);
}
