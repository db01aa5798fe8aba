// The choices that the server describes, as buttons.

import { h } from "./dom.js";
import { icon, picture } from "./icons.js";
import { store, toast } from "./store.js";

function drawn(shown, onclick, { selector = "button.button", content, ...more }) {
  const isRefused = Boolean(shown.refusal || (shown.line && store.link !== "linked"));
  const props = {
    key: shown.name,
    acts: shown.line,
    repeats: shown.repeats,
    "data-name": shown.name,
    onclick,
    is: { main: shown.weight === "primary", danger: shown.weight === "danger", quiet: shown.weight === "quiet", refused: isRefused },
    "aria-disabled": String(isRefused),
    "aria-pressed": shown.weight === "chosen" ? "true" : null,
    ...more,
  };
  return h(selector, props, content ?? face(shown));
}

/** One that is refused stays, dimmed, and says why when tapped. */
export function button(shown, act, options) {
  return drawn(shown, () => (shown.refusal ? toast(shown.refusal) : act(shown)), { revision: store.view.revision, ...options });
}

function face({ label, note, icon: name, pictures, colour }) {
  return [
    pictures?.length > 0 && h("span.pictures", pictures.map(([shown, tint]) => h("span.avatar", { "--seat": tint || "#fff", is: { solid: !shown } }, shown && picture(shown)))),
    h("span.label", name ? icon(name) : colour && h("i.dot", { "--group": colour }), label),
    note && h("span.note", note),
  ];
}

/** A choice of the prompt at a place. Whether it is refused is seen in its turn, after the digits before it. */
export function choice(place, shown, { steady, key = shown.name, ...options } = {}) {
  return drawn(shown, () => place.choose(shown, steady), { key, form: place.form, revision: place.shown.revision, ...options });
}

export function choices(place, all, options) {
  return all.map((shown) => choice(place, shown, options));
}
