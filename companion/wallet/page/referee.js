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
  return h(
    "section.card.stack.referee",
    { key: `${asking} ${title}`, is: { playing: is_asked } },
    // A spare throw takes one line.
    seat === null ? heading(question, null, drawn) : [heading(question), drawn],
  );
}
