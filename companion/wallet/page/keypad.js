// The one keypad, with its form's answers beside it. Nothing in it moves from the form's opening to its end.

import { ERASE } from "./amounts.js";
import { choice } from "./choices.js";
import { h } from "./dom.js";
import { admitsKey } from "./guard.js";
import { icon } from "./icons.js";
import { mainAnswer } from "./paths.js";
import { store } from "./store.js";

export function keypad(place) {
  const { view, words } = store;
  const { prompt, amount } = place;
  const key = (sign, label = sign, more = {}) =>
    h("button.button.key", { onclick: () => place.press(sign), types: true, repeats: true, ...more }, label);
  const keys = (signs) => signs.map((sign) => key(sign));
  const main = mainAnswer(prompt);
  const others = prompt.answers.flat().filter((shown) => shown !== main);
  const unready = place.isMistyped ? words.wholeNumber : amount && !prompt.note && main?.refusal;
  return h(
    ".dock.keypad",
    { key: place.form, pinned: true, place },
    h(`p.hint.fits.${unready ? "bad" : prompt.tone}`, unready || prompt.note),
    h(
      ".typed",
      h("output.fits", { "aria-label": words.amount, is: { soft: !amount } }, amount || prompt.form.shown || String(prompt.form.value)),
      view.in_millions && keys(["k", "M"]),
    ),
    h(".keys", keys([..."123456789", view.in_millions ? "." : "00", "0"]), key(ERASE, icon("backspace"), { "aria-label": words.erase })),
    h(".answers", h(".others", others.reverse().map((shown) => choice(place, shown))), main && choice(place, main, { key: "main" })),
  );
}

/** A real keyboard types on the keypad that is in sight. */
export function hearKeys() {
  addEventListener("keydown", (press) => {
    const { key, target } = press;
    const place = document.querySelector(".keypad")?.props.place;
    if (!place || press.ctrlKey || press.metaKey || press.altKey || target.matches("input, select")) return;
    if (key === "Enter" && !target.matches("button:not(.key)")) press.repeat || (admitsKey() && place.enter());
    else if (key === ERASE || /^[\d.,km]$/i.test(key)) {
      // Or Enter would tap the last button again.
      target.blur();
      place.press(key);
    } else return;
    press.preventDefault();
  });
}
