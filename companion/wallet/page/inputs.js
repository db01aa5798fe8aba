// Every tap and key joins one queue, and is taken in its turn, once the answers to those before it have come.

import { callUntilAnswered } from "./link.js";
import { change, holdDrawing, store, toast } from "./store.js";

let waiting = [];
let isTaking = false;
// From the revision that one of this page's taps met, to the one that it made.
const ownSteps = new Map();

export const isBehind = () => isTaking || waiting.length > 0 || store.asking > 0 || store.awaited > store.view?.revision;

/** An input has `take`, which may give a promise. It may have `isReady`, and `acts` if it changes the game. */
export function queue(input) {
  if (input.acts && store.link !== "linked") return toast(store.words.notNow);
  waiting.push(input);
  const hadToast = store.toast;
  holdDrawing(true);
  takeInputs();
  holdDrawing(false);
  // A tap that has only set off changes nothing in sight, and its answer needs the processor.
  if (store.sending && !hadToast && !store.toast) document.body.ariaBusy = "true";
  else change();
}

export function takeInputs() {
  while (!isTaking && waiting.length && (waiting[0].isReady?.() ?? true)) {
    const taking = waiting.shift().take();
    if (!taking) continue;
    isTaking = true;
    taking.finally(() => ((isTaking = false), change()));
  }
}

/** The taps that wait counted on something that did not happen, so none of them may act. */
export function refuse(why) {
  const isOwed = waiting.some(({ acts }) => acts);
  waiting = waiting.filter(({ acts }) => !acts);
  if (why || isOwed) toast(why || store.words.movedOn);
}

/** Whoever taps twice has not seen the first tap's step, but knows of it. */
export function pastOwnSteps(revision) {
  return ownSteps.has(revision) ? pastOwnSteps(ownSteps.get(revision)) : revision;
}

/** Every retry carries the same id, so the tap acts once. The answer, if it was taken. */
export async function send(tap) {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  change({ sending: true, toast: "" });
  const { status, body } = await callUntilAnswered("/api/actions", { ...tap, id });
  if (body.revision === tap.revision + 1 && !body.offer) ownSteps.set(tap.revision, body.revision);
  if (status !== 200) refuse(body.refused);
  // The queue draws as soon as this tap is done.
  Object.assign(store, { sending: false, awaited: body.revision ?? 0 });
  return status === 200 && body;
}

/** A tap that belongs to no prompt. It is meant for the screen as it is now. */
export function act(tap, then) {
  const { revision } = store.view;
  queue({ acts: true, take: () => send({ revision, ...tap }).then((answer) => answer && then?.(answer)) });
}

/** After a break in the link, the tablet may have gone back to an older copy of the game. */
export function forgetSteps() {
  ownSteps.clear();
  store.awaited = 0;
}
