// Each kind of form that a prompt can have, but for the keypad.

import { choice, choices } from "./choices.js";
import { h } from "./dom.js";
import { admitsKey } from "./guard.js";
import { icon, picture } from "./icons.js";
import { titled } from "./parts.js";
import { store } from "./store.js";

const FACES = ["one", "two", "three", "four", "five", "six"];
const ONLY_DOUBLES = { 2: [1, 1], 12: [6, 6] };

/** A card for each total, with where it leads and the throws under it. A key tells a total, or two faces. */
function DicePad(place, form) {
  const totalOf = ({ told }) => told.reduce((sum, face) => sum + face);
  const totals = [...new Set(form.keys.map(totalOf))];
  const single = totals[0] === 1;
  const dice = (faces) => h("span.throw", { is: { doubles: faces[0] === faces[1] } }, faces.map((face) => (single ? picture : icon)(`dice-${FACES[face - 1]}`)));
  const key = (shown, selector, content, name = shown.label) => choice(place, shown, { selector, content, "aria-label": name });
  const card = (total) => {
    const keys = form.keys.filter((shown) => totalOf(shown) === total);
    const plain = keys.find(({ told }) => told.length === 1);
    const throws = keys.filter((shown) => shown !== plain).map((shown) => key(shown, "button.button.faces", dice(shown.told)));
    const lead = form.leads[total];
    const numeral = h("b", String(total));
    const shows = [
      single ? dice([total]) : numeral,
      lead && h("span.lead", h("span.place.fits", lead.place), h(`span.${lead.tone}`, lead.outcome)),
      !single && ONLY_DOUBLES[total] && dice(ONLY_DOUBLES[total]),
    ];
    // A numeral and its lead name their own key; pips cannot.
    const name = single ? [total, lead?.place, lead?.outcome].filter(Boolean).join(" ") : null;
    return h(".total", { is: { stacked: !plain } }, plain ? key(plain, "button.button.sum", shows, name) : numeral, throws.length > 0 && h(".throws", throws));
  };
  const spare = form.spare && choice(place, form.spare, { selector: "button.button.spare" });
  // Only where it shows: a new colour has every key styled afresh.
  const colour = single ? (store.view.players[store.view.question.seat]?.colour ?? "var(--accent)") : null;
  return [h(".pair", choices(place, form.choices)), h(".dice", { is: { single }, place, "--seat": colour }, totals.map(card), spare)];
}

function Basket(place, form) {
  const item = ({ choice: shown, group, facts, status, token }) => {
    const isBought = shown.weight === "chosen";
    const content = [icon(isBought ? "check-circle" : "circle"), titled(shown.label, [group, facts, status].filter(Boolean).join(" · "))];
    return h(
      ".item",
      { "--group": shown.colour, is: { bought: isBought } },
      choice(place, shown, { selector: "button.row", content, "aria-pressed": String(isBought) }),
      token && choice(place, token, { selector: "button.toggle", content: token.label }),
    );
  };
  return [h("p.soft", form.hint), h(".items", form.items.map(item)), h(".pair", choices(place, form.tools))];
}

export function textField(place, field) {
  const props = {
    key: place.form,
    value: place.fieldText,
    oninput: ({ target }) => place.write(target.value),
    onkeydown: ({ key, repeat, isComposing }) => void (key === "Enter" && !repeat && !isComposing && admitsKey() && place.enter()),
    enterkeyhint: "send",
    autocomplete: "off",
    maxlength: 200,
    placeholder: field.hint,
    "aria-label": field.hint,
  };
  return h(".field", h("input", props), h(".pair", choices(place, field.choices)));
}

export const FORMS = { DicePad, Basket };
