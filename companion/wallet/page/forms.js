// Each kind of form that a prompt can have, but for the keypad.

import { choice, choices } from "./choices.js";
import { h } from "./dom.js";
import { admitsKey } from "./guard.js";
import { icon } from "./icons.js";
import { titled } from "./parts.js";

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function die(face) {
  return h("span.die", PIPS[face - 1].map((place) => h("i", { "--x": (place % 3) + 1, "--y": Math.floor(place / 3) + 1 })));
}

/** A row for each total: its throws, and where it leads. */
function DicePad(place, form) {
  const total = ({ faces }) => faces.reduce((sum, face) => sum + face);
  const one = (shown) => {
    const { faces } = shown;
    const dice = h("span.throw", { is: { doubles: faces[0] === faces[1] } }, faces.map(die));
    return choice(place, shown, { content: dice, "aria-label": faces.join(" + ") });
  };
  const totals = [...new Set(form.throws.map(total))].sort((first, second) => first - second);
  const throwsOf = (sum) => form.throws.filter((shown) => total(shown) === sum);
  const row = (sum) => {
    const lead = form.leads[sum];
    return h(".total", h("b", String(sum)), h(".throws", throwsOf(sum).map(one)), lead && h(".lead", h("span", lead.place), h(`span.${lead.tone}`, lead.outcome)));
  };
  const props = { is: { single: form.throws[0]?.faces.length === 1 } };
  return [h(".pair", choices(place, form.choices)), h(".dice", props, totals.map(row), form.spare && choice(place, form.spare, { selector: "button.button.spare" }))];
}

function Basket(place, form) {
  const item = ({ choice: shown, group, facts, status, token }) => {
    const isBought = shown.weight === "chosen";
    const content = [icon(isBought ? "check-circle" : "circle"), titled(shown.label, [group, facts, !token && status].filter(Boolean).join(" · "))];
    return h(
      ".item",
      { "--group": shown.colour, is: { bought: isBought } },
      choice(place, shown, { selector: "button.row", content, "aria-pressed": String(isBought) }),
      token && choice(place, token, { selector: "button.toggle" }),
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
