// The tablet's own icons, by name, from its two fonts.

import { h } from "./dom.js";
import { change } from "./store.js";

// These read better as strokes than as filled shapes.
const STROKES = /^(arrows?-(?!fat).*|.*clockwise|caret-.*|x|plus|minus|check|list|circle|square|backspace|translate)$/;
let glyphs = new Map();

export function icon(name) {
  const props = { "aria-hidden": "true", "data-glyph": glyphs.get(name), is: { stroked: STROKES.test(name) } };
  return h("i.icon", props);
}

export async function loadIcons() {
  try {
    const response = await fetch(new URL("icons.txt", import.meta.url));
    if (!response.ok) throw new Error("busy");
    const pairs = (await response.text()).trim().split("\n").map((line) => line.split(" "));
    glyphs = new Map(pairs.map(([name, code]) => [name, String.fromCodePoint(parseInt(code, 16))]));
    change();
  } catch {
    setTimeout(loadIcons, 1000);
  }
}
