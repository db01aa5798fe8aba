// The tablet's own icons and pictures, by name.

import { h } from "./dom.js";
import { change } from "./store.js";

// These read better as strokes than as filled shapes.
const STROKES = /^(arrows?-(?!fat).*|.*clockwise|caret-.*|number-.*|x|plus|minus|check|list|circle|square|backspace|translate)$/;
let glyphs = new Map();
let pictures = new Set();

export function icon(name) {
  const props = { "aria-hidden": "true", "data-glyph": glyphs.get(name), is: { stroked: STROKES.test(name) } };
  return h("i.icon", props);
}

/** In colour, where the icon has a picture. */
export function picture(name) {
  if (!pictures.has(`picture-${name}`)) return icon(name);
  return h("svg.icon.picture", { "aria-hidden": "true" }, h("use", { href: `#picture-${name}` }));
}

async function fetched(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error("busy");
  return response.text();
}

export async function loadIcons() {
  try {
    const [names, drawings] = await Promise.all([fetched("icons.txt"), fetched("pictures.svg")]);
    const pairs = names.trim().split("\n").map((line) => line.split(" "));
    glyphs = new Map(pairs.map(([name, code]) => [name, String.fromCodePoint(parseInt(code, 16))]));
    const sprite = new DOMParser().parseFromString(drawings, "image/svg+xml").documentElement;
    pictures = new Set([...sprite.children].map(({ id }) => id));
    document.body.append(sprite);
    change();
  } catch {
    setTimeout(loadIcons, 1000);
  }
}
