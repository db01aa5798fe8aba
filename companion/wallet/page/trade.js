// Offers that are open, and making a new one.

import { h } from "./dom.js";
import { amountField, choiceField, digits, preview, sendButton } from "./forms.js";
import { call } from "./link.js";
import { action, avatar, coloured, toggle } from "./parts.js";
import { change, draft, store, toast } from "./store.js";

export function offerCard(offer) {
  async function drop() {
    const { status, body } = await call("/api/drop-offer", { offer: offer.offer });
    if (status !== 200) toast(body.refused ?? store.words.notNow);
  }
  return h(
    "section.card.stack.offer",
    { key: offer.offer, is: { playing: offer.accept } },
    h(".row", avatar(offer.seat), h("h2", offer.title)),
    h(".terms", offer.terms.map((side) => h("p", side))),
    offer.notes.map((note) => h("p.soft", note)),
    h(".pair", offer.accept && action(offer.accept, { main: true }), h("button.button", { onclick: drop }, offer.drop)),
  );
}

export function tradeForm(done) {
  const { words, view } = store;
  const trade = draft("trade", { sides: {} });
  if (!view.partners.includes(trade.partner)) trade.partner = view.partners.length > 1 ? null : view.partners[0];
  const options = view.partners.map((seat) => [seat, view.players[seat].name]);
  const whom = h("section.card", choiceField({ label: words.tradeWith, options }, trade, "partner"));
  if (trade.partner == null) return whom;
  const sides = [view.seat, trade.partner].map((seat) => [view.players[seat], (trade.sides[seat] ??= { picked: {} })]);
  const isMistyped = sides.some(([, side]) => side.cash?.trim() && !digits(side.cash));
  const line = `trade ${sides.map(gifts).join("; ")}`;
  const button = isMistyped ? { refusal: words.wholeNumber } : preview("trade", line);
  return [
    whom,
    sideCard(words.youGive, ...sides[0]),
    sideCard(words.youGet, ...sides[1]),
    sendButton("trade", button, words.sendOffer, done),
  ];
}

/** What a player could give, each with its word in a trade line. */
function goods(player) {
  const card = (_, n) => ({ id: `card ${n}`, word: "jail-card", name: store.words.jailCard });
  return [
    ...player.holdings.map((space) => ({ ...space, id: space.space, word: space.space })),
    ...Array.from({ length: player.jail_cards }, card),
  ];
}

function gifts([player, side]) {
  const cash = Number(digits(side.cash)) ? [`cash ${digits(side.cash)}`] : [];
  const things = goods(player).filter(({ id }) => side.picked[id]).map(({ word }) => word);
  return `${player.quoted} gives ${[...cash, ...things].join(", ") || "nothing"}`;
}

function sideCard(title, player, side) {
  const one = (good) => {
    const flip = () => {
      side.picked[good.id] = !side.picked[good.id];
      change();
    };
    const note = good.mortgaged && h("span.small", store.words.mortgaged);
    return toggle(Boolean(side.picked[good.id]), flip, good.colour && h("i.dot", coloured(good)), good.name, note);
  };
  return h(
    "section.card.stack",
    { "aria-label": title },
    h("h2", title),
    h(".toggles", goods(player).map(one)),
    amountField(store.words.cash, side, "cash"),
  );
}
