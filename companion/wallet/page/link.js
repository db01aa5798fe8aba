// The link to the tablet: one stream of whole screens down, and requests up. Only this file knows how they travel.
// The site has another link.js, with the same exports.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { change, remember, store } from "./store.js";

const SILENCE_MS = 3500;
const RETRY_MS = 700;
const ASK_MS = 500;

const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

export const ownScreens = {};

export function linkNotice() {
  const { link, sending, words } = store;
  return link === "lost" && h(".lost", { role: "alert" }, icon("wifi-slash"), sending ? words.lostTap : words.lost);
}

function headers() {
  const language = store.language ? { "Accept-Language": store.language } : {};
  return { Authorization: `Bearer ${store.token}`, ...language };
}

/** The status and the body; status 0 if no answer came. */
export async function call(path, body) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), SILENCE_MS);
  try {
    const sent = body ? { method: "POST", body: JSON.stringify(body) } : {};
    const response = await fetch(path, { ...sent, headers: headers(), signal: giveUp.signal });
    return { status: response.status, body: await response.json() };
  } catch {
    return { status: 0, body: {} };
  } finally {
    clearTimeout(timer);
  }
}

export async function callUntilAnswered(path, body) {
  for (;;) {
    const reply = await call(path, body);
    if (![0, 408, 429, 503].includes(reply.status)) return reply;
    await pause(RETRY_MS);
  }
}

let stream = new AbortController();
// A browser opens only six connections to one address, so only the tab last looked at keeps a stream.
let isInFront = true;

/** Start again from the newest screen. */
export function reconnect() {
  stream.abort("again");
}

function comeToFront() {
  isInFront = true;
  remember("front", String(Math.random()));
}

function watchTabs() {
  comeToFront();
  addEventListener("storage", ({ key }) => {
    if (key !== "front" || !isInFront) return;
    isInFront = false;
    reconnect();
  });
  // Timers stood still while the phone slept, so its link cannot be trusted.
  document.addEventListener("visibilitychange", () => {
    document.hidden ? (isInFront = false) : comeToFront();
    reconnect();
  });
}

export async function stayLinked(onView) {
  watchTabs();
  for (;;) {
    stream = new AbortController();
    const isSeated = await (isInFront ? follow : keepAsking)(onView).catch(() => true);
    if (!isSeated) {
      change({ link: "seatless", view: null });
      if (!store.token) return;
      // The tablet may only have another game open for a while.
      await pause(SILENCE_MS);
    } else if (stream.signal.reason !== "again") {
      change({ link: "lost" });
      await pause(RETRY_MS);
    }
  }
}

async function keepAsking(onView) {
  const { signal } = stream;
  for (let screen = ""; !signal.aborted; await pause(ASK_MS)) {
    const { status, body } = await call("/api/here", { screen });
    if (status !== 200) return status !== 401;
    if (body.screen && !signal.aborted) onView(body);
    screen = body.screen ?? screen;
  }
  return true;
}

async function follow(onView) {
  const mine = stream;
  const watch = () => setTimeout(() => mine.abort(), SILENCE_MS);
  let watchdog = watch();
  try {
    const response = await fetch("/api/events", { headers: headers(), signal: mine.signal });
    if (!response.ok) return response.status !== 401;
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    let unread = "";
    let answeredAt = -Infinity;
    let unanswered = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = watch();
      const events = (unread + decoder.decode(part.value, { stream: true })).split("\n\n");
      unread = events.pop();
      const newest = events.filter((event) => event.startsWith("data: ")).pop();
      if (newest) onView(JSON.parse(newest.slice(6)));
      if (Date.now() - answeredAt > 500) {
        answeredAt = Date.now();
        // Beats may still come down while no tap can go up.
        call("/api/here", {}).then(({ status }) => (unanswered = status ? 0 : unanswered + 1) > 1 && mine.abort());
      }
    }
    return true;
  } finally {
    clearTimeout(watchdog);
  }
}
