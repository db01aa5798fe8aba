// Plays the view's motion over a screen that is already true: pieces walk, payments travel and balances count.

import { h, patch } from "./dom.js";
import { picture } from "./icons.js";
import { picker } from "./parts.js";
import { strike, wakeAudio } from "./sounds.js";
import { change, recall, remember, store } from "./store.js";

const HOP_PX = 10;
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
const layer = document.getElementById("flights");
let chosen = recall("effects") || "animations";
let playing = [];
let frame;

const isOn = (effect) => store.view?.settings?.[effect] ?? chosen.includes(effect);
const all = (selector) => [...document.querySelectorAll(selector)];
addEventListener("click", () => isOn("sounds") && wakeAudio());
// A finger is down well before it is a tap, which then finds the page at rest.
addEventListener("pointerdown", () => playing.length && stop(), { passive: true });

function centre(node) {
  const { x, y, width, height } = node?.getBoundingClientRect() ?? {};
  return width || height ? [x + width / 2, y + height / 2] : null;
}

/** Keyframes that hop through these points. */
function hops(points, height) {
  const at = (x, y, easing) => ({ translate: `${x}px ${y}px`, easing });
  return points.flatMap(([x, y], n) => {
    const [toX, toY] = points[n + 1] ?? [];
    return n + 1 < points.length ? [at(x, y, "ease-in"), at((x + toX) / 2, (y + toY) / 2 - height, "ease-out")] : [at(x, y)];
  });
}

function walk({ seat, spaces }, duration) {
  const [piece, stands] = [document.querySelector(`.visitors [data-seat="${seat}"]`), all(".visitors")];
  const goal = centre(piece);
  if (!goal) return [];
  const points = spaces.slice(0, -1).map((space) => (centre(stands[space]) ?? goal).map((along, axis) => along - goal[axis]));
  return piece.animate(hops([...points, [0, 0]], HOP_PX), duration);
}

/** A party that is not on the screen stands at the call, or on a wallet down at its tabs. */
function placeOf(party) {
  const places = [`[data-cash="${party}"]`, `[data-party="${party}"]`, '[data-party="-1"]', ".call", "nav"];
  return places.flatMap(all).map(centre).find(Boolean) ?? [innerWidth / 2, innerHeight / 2];
}

function fly({ payer, payee }, node, duration) {
  const fading = { opacity: [0, 1, 1, 0], offset: [0, 0.12, 0.88, 1] };
  return [node.animate(hops([placeOf(payer), placeOf(payee)], HOP_PX), duration), node.animate(fading, duration)];
}

/** The figures on the way are only painted. The page's text is the true one all along. */
function count(counts, clock) {
  const share = clock.effect.getComputedTiming().progress;
  if (share === null) return stop();
  for (const { seat, figures } of counts) {
    const figure = figures[Math.floor(share * figures.length)];
    for (const { dataset } of all(`[data-cash="${seat}"]`)) if (dataset.counting !== figure) dataset.counting = figure;
  }
  frame = requestAnimationFrame(() => count(counts, clock));
}

function stop() {
  cancelAnimationFrame(frame);
  for (const animation of playing.splice(0)) animation.cancel();
  for (const node of all("[data-counting]")) delete node.dataset.counting;
  patch(layer, []);
}

/** Whatever was under way is cut short, so the screen never falls behind the game. */
export function playMotion() {
  const { seconds, walks, flights, counts, notes, faded } = store.view.motion;
  stop();
  if (isOn("sounds")) strike(notes, faded);
  if (!isOn("animations") || prefersStill.matches || document.hidden || store.view.ending) return;
  if (walks.length + flights.length + counts.length === 0) return;
  const duration = seconds * 1000;
  patch(layer, flights.map(({ figure }) => h("b.flight", { "data-figure": figure }, picture("coin"))));
  const clock = layer.animate(null, duration);
  playing = [clock, ...walks.flatMap((each) => walk(each, duration)), ...flights.flatMap((each, n) => fly(each, layer.children[n], duration))];
  count(counts, clock);
}

export function effectsSetting() {
  const { words } = store;
  const onchange = ({ target }) => {
    remember("effects", (chosen = target.value));
    if (isOn("sounds")) wakeAudio();
    change();
  };
  const names = { "animations sounds": words.effects, animations: words.animations, sounds: words.sounds, neither: words.noEffects };
  return picker("sparkle", words.effects, chosen, names, onchange);
}
