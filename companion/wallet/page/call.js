// The call: pieces, an arrow and a figure that can be read from across the table, then the words.

import { h } from "./dom.js";
import { icon, picture } from "./icons.js";
import { avatar, cash, coins, titled } from "./parts.js";
import { change, store } from "./store.js";

function side(parties) {
  const names = parties.length < 3 && h("b", parties.map(({ name }) => name).join(", "));
  return h(".party", h(".pieces", { is: { many: parties.length > 1 } }, parties.map(({ seat }) => avatar(seat))), names);
}

function scene({ transfer, seat, icon: name }) {
  if (!transfer) return h(".transfer.alone", seat !== null && avatar(seat), picture(name));
  const { givers, takers, figure, thing } = transfer;
  const isBought = thing && takers[0].seat < 0;
  const counted = transfer.coins > 0 && h(".counted", h("b", figure), coins(transfer.coins));
  const what = [thing && !isBought && picture(thing), counted || (figure ? cash(figure, undefined, transfer.is_cash) : picture(name))];
  return h(".transfer", side(givers), h(".what", what, h("i.arrow")), isBought ? h(".party.thing", picture(thing)) : side(takers));
}

function hands(line) {
  return line.hands && h("p.hands", icon("hand"), line.hands);
}

export function callLines(lines) {
  return lines.map((line) => h("li.row", icon(line.icon), h(".titled", h("span", line.text), line.detail && h("span.soft", line.detail), hands(line))));
}

// Each ticked row, with the place of its step.
const ticked = new Map();

/** Those of all but the first `kept` steps: a step that was taken back gives its place to another. */
export function forgetTicks(kept = -Infinity) {
  for (const [name, place] of ticked) if (place >= kept) ticked.delete(name);
}

/** Paper money: the notes to hand over, to be ticked off. */
function handOver({ key, text, piles, remark }) {
  const name = `${key} ${text}`;
  const onclick = (tap) => (tap.stopPropagation(), ticked.delete(name) || ticked.set(name, key[0]), change());
  const pile = ({ value, many, place, is_token }) => h("span.pile", many > 1 && `${many}×`, h(`b.note-${place % 8}`, { is: { token: is_token } }, value));
  return h(
    "button.row.well",
    { onclick, "aria-pressed": String(ticked.has(name)) },
    icon(ticked.has(name) ? "check-square" : "square"),
    h(".titled", h("b", text), h(".extras", piles.map(pile)), remark && h("span.soft", remark)),
  );
}

export function call() {
  const { main, rest } = store.view.call;
  const { hand_overs } = store.view;
  return [
    hand_overs.length === 0 && scene(main),
    h(".headline", titled(main.text, main.detail, "h2"), hands(main)),
    h(".stack.checklist", hand_overs.map(handOver)),
    rest.length > 0 && h("ul.lines", callLines(rest)),
  ];
}
