// The open question, and this seat's ways to answer it.

import { checkout } from "./checkout.js";
import { h } from "./dom.js";
import { form } from "./forms.js";
import { action, avatar, coloured, heading, toggle } from "./parts.js";
import { change, draft, store } from "./store.js";

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function question() {
  const { asking, question } = store.view;
  const props = { key: question.since, is: { playing: asking } };
  return h("section.card.stack.question", props, heading(), asking && ways(asking));
}

function ways(asking) {
  const buttons = (asking.buttons ?? []).map((button, place) =>
    action(button, { main: asking.leads && place === 0 }),
  );
  return [
    asking.card && [spaceCard(asking.card), caveat(asking.card)],
    asking.bid && bidding(asking.bid),
    asking.hint && h("p.hint", asking.hint),
    asking.checkout && checkout(asking.checkout),
    buttons,
    asking.dice && dicePad(asking.dice),
    asking.choices && h(".choices", asking.choices.map((button) => action(button))),
    asking.form && form("question form", asking.form),
    asking.more && moreForms(asking.more),
    asking.card && rents(asking.card),
  ];
}

export function rents(card) {
  const row = ([label, value]) => h("", h("span", label), h("b", value));
  return card.rows.length > 0 && h(".rents", card.rows.map(row));
}

export function caveat(card) {
  return card.note && h("p.soft.small", card.note);
}

function spaceCard(card) {
  return h(".deed.band", coloured(card), h(".titled", h("h2", card.name), card.group), h("b", card.standing));
}

function bidding({ amount, bidder, raises }) {
  const leader = store.view.players[bidder];
  return h(
    ".stack",
    h(
      ".row.bid",
      h(".titled", h("span.soft", store.words.highBid), h("b.figure", leader ? amount : "–")),
      leader && [h("b", leader.name), avatar(bidder)],
    ),
    h(".raises", raises.map((button) => action(button, { main: true }))),
  );
}

function die(face) {
  return h("span.die", PIPS[face - 1].map((place) => h("i", { "--x": (place % 3) + 1, "--y": Math.floor(place / 3) + 1 })));
}

/** The 21 throws, by rising total. */
function dicePad(throws) {
  const total = ({ faces }) => faces[0] + faces[1];
  const one = (button) => {
    const dice = h("span.throw", { is: { doubles: button.faces[0] === button.faces[1] } }, button.faces.map(die));
    return action(button, { content: [dice, h("span", String(total(button)))] });
  };
  return h(".dice", [...throws].sort((first, second) => total(first) - total(second)).map(one));
}

function moreForms(forms) {
  const open = draft("question more");
  const pick = (place) => () => {
    open.place = open.place === place ? null : place;
    change();
  };
  return [
    h(".toggles", forms.map(({ title }, place) => toggle(open.place === place, pick(place), title))),
    forms[open.place] && form(`question more ${open.place}`, forms[open.place]),
  ];
}
