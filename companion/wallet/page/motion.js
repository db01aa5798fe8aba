// Plays the view's motion over a screen that is already true: pieces walk, payments travel and balances count.

import { h, patch } from "./dom.js";
import { picture } from "./icons.js";
import { picker } from "./parts.js";
import { strike, wakeAudio } from "./sounds.js";
import { change, recall, remember, store } from "./store.js";

const HOP_PX = 10;
// A figure's line in motion.css.
const FIGURE_EM = 1.1;
const FADING = { opacity: [0, 1, 1, 0], offset: [0, 0.12, 0.88, 1] };
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
const layer = document.getElementById("flights");
let chosen = recall("effects") || "animations";
let playing = [];

const isOn = (effect) => store.view?.settings?.[effect] ?? chosen.includes(effect);
const all = (selector) => [...document.querySelectorAll(selector)];
addEventListener("click", () => isOn("sounds") && wakeAudio());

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

/** The piece and its keyframes, if it is on the screen. */
function walk({ seat, spaces }) {
  const [piece, stands] = [document.querySelector(`.visitors [data-seat="${seat}"]`), all(".visitors")];
  const goal = centre(piece);
  if (!goal) return [];
  const points = spaces.slice(0, -1).map((space) => (centre(stands[space]) ?? goal).map((along, axis) => along - goal[axis]));
  return [[piece, hops([...points, [0, 0]], HOP_PX)]];
}

/** A party that is not on the screen stands at the call, or on a wallet down at its tabs. */
function placeOf(party) {
  const places = [`[data-cash="${party}"]`, `[data-party="${party}"]`, '[data-party="-1"]', ".call", "nav"];
  return places.flatMap(all).map(centre).find(Boolean) ?? [innerWidth / 2, innerHeight / 2];
}

/** The figures on the way pass by as one strip, so no frame needs a script or a layout. The page's text is the true one all along. */
function count({ seat, figures }, duration) {
  return all(`[data-cash="${seat}"]`).map((node) => {
    node.dataset.counting = figures.join("\n");
    return node.animate({ translate: ["0 0", `0 ${-figures.length * FIGURE_EM}em`] }, { duration, easing: `steps(${figures.length})`, fill: "forwards", pseudoElement: "::after" });
  });
}

function stop() {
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
  const duration = seconds * 1000;
  // All is measured before anything is changed, or each measure would lay the page out again.
  const walking = walks.flatMap(walk);
  const ways = flights.map(({ payer, payee }) => hops([placeOf(payer), placeOf(payee)], HOP_PX));
  patch(layer, flights.map(({ figure }) => h("b.flight", { "data-figure": figure }, picture("coin"))));
  const flying = [...layer.children].flatMap((node, n) => [[node, ways[n]], [node, FADING]]);
  playing = [...counts.flatMap((each) => count(each, duration)), ...[...walking, ...flying].map(([node, frames]) => node.animate(frames, duration))];
  if (playing.length) playing[0].onfinish = stop;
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
