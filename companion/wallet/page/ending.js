// The winner's screen: the podium and the awards, and whatever ways on this link has.

import { h } from "./dom.js";
import { picture } from "./icons.js";
import { avatar, titled } from "./parts.js";
import { store } from "./store.js";

const CONFETTI = 36;

/** Scattered by irrational steps, so that it is the same at every drawing. */
function confetti() {
  const piece = (_, n) => h("i", { "--x": (n * 0.7549) % 1, "--y": (n * 0.5698) % 1, "--turn": `${n * 67}deg` });
  return h(".confetti", { "aria-hidden": "true" }, Array.from({ length: CONFETTI }, piece));
}

function place({ seat, name, rank, figure, measure, won }) {
  return h(
    ".place",
    { is: { won }, "--rank": String(rank), "--length": Math.max(figure.length, 3) },
    won && picture("crown"),
    avatar(seat),
    h("b.name.fits", name),
    h(".block", h("b.figure", figure), h("span.soft", measure)),
  );
}

export function ending(tools, ...waysOn) {
  const { title, note, podium, others, awards, is_won } = store.view.ending;
  const award = (won) => h("li.row", picture(won.icon), titled(won.title, won.detail));
  const other = ({ seat, name, figure, measure }) => h("li.row", avatar(seat), titled(name, measure), h("b.accent", figure));
  return h(
    ".ending",
    h(
      "section.stage",
      h("header", h("h1.fits", { "aria-live": "polite" }, title), tools),
      note && h("p", note),
      h(".podium", is_won && confetti(), podium.map(place)),
    ),
    h("aside", awards.length + others.length > 0 && h("ul.card.awards", awards.map(award), others.map(other)), waysOn),
  );
}
