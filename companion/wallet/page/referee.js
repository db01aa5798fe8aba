// What the referee of dice and bases asks.

import { h } from "./dom.js";
import { act } from "./inputs.js";
import { heading } from "./parts.js";
import { PARTS } from "./prompt.js";
import { store, toast } from "./store.js";

export function refereeCard(question) {
  const { asking, title, seat, parts, is_asked } = question;
  const { revision } = store.view;
  const choose = ({ name, line, refusal }) => (refusal ? toast(refusal) : act({ line, asking, choice: name }));
  const place = { shown: { revision }, form: asking, choose };
  const drawn = parts.map((part) => PARTS[part.kind](place, part));
  // The whole card is its main button.
  const main = parts.flatMap((part) => part.choices ?? []).find((choice) => choice.weight === "primary");
  const onclick = ({ target }) => main && !target.closest("button") && choose(main);
  return h(
    "section.card.stack.referee",
    { key: `${asking} ${title}`, onclick, is: { playing: is_asked } },
    // A spare throw takes one line.
    seat === null ? heading(question, null, drawn) : [heading(question), drawn],
  );
}
