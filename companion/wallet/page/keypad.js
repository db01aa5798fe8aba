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

// The first die of a typed roll waits this long for the second.
const SECOND_DIE_MS = 3000;
let firstDie = null;

/** Each key of the dice pad lists the faces that mean it, the lower first. */
function typeDie(place, digit) {
  const { form, shown } = place;
  const waits = firstDie?.form === form && firstDie.revision === shown.revision && performance.now() - firstDie.at < SECOND_DIE_MS;
  const faces = [waits ? firstDie.digit : "", digit].sort().join("");
  const meant = place.prompt.form.keys.find(({ typed }) => typed.includes(faces));
  firstDie = meant || waits ? null : { digit, form, revision: shown.revision, at: performance.now() };
  if (meant) place.choose(meant);
}

/** A real keyboard types on the keypad or the dice pad that is in sight. */
export function hearKeys() {
  addEventListener("keydown", (press) => {
    const { key, target } = press;
    if (press.ctrlKey || press.metaKey || press.altKey || target.matches("input, select")) return;
    const place = document.querySelector(".keypad")?.props.place;
    if (!place) {
      const rolling = document.querySelector(".dice")?.props.place;
      if (!rolling || !/^[1-6]$/.test(key)) firstDie = null;
      else if (!press.repeat) typeDie(rolling, key);
      return;
    }
    if (key === "Enter" && !target.matches("button:not(.key)")) press.repeat || (admitsKey() && place.enter());
    else if (key === ERASE || /^[\d.,km]$/i.test(key)) {
      // Or Enter would tap the last button again.
      target.blur();
      place.press(key);
    } else return;
    press.preventDefault();
  });
}
