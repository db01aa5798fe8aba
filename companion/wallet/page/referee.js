// What the referee of dice and bases asks.

import { h } from "./dom.js";
import { tap } from "./link.js";
import { heading } from "./parts.js";
import { PARTS } from "./prompt.js";
import { store } from "./store.js";

export function refereeCard(question) {
  const { asking, title, seat, parts, is_asked } = question;
  const { revision } = store.view;
  const place = { shown: { revision }, choose: ({ name, line }) => tap({ line, revision, asking, choice: name }) };
  const drawn = parts.map((part) => PARTS[part.kind](place, part));
  return h(
    "section.card.stack.referee",
    { key: `${asking} ${title}`, is: { playing: is_asked } },
    // A spare throw takes one line.
    seat === null ? heading(question, null, drawn) : [heading(question), drawn],
  );
}
