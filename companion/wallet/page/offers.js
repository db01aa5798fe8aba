// Offers that are open, and those that came to nothing.

import { button } from "./choices.js";
import { h } from "./dom.js";
import { act } from "./inputs.js";
import { call } from "./link.js";
import { avatar } from "./parts.js";
import { store, toast } from "./store.js";

/** `reopen` is given the path on which the offer was made, if it was made on this page. */
export function offerCard(offer, reopen) {
  async function drop() {
    const { status, body } = await call("/api/drop-offer", { offer: offer.offer });
    if (status !== 200) toast(body.refused ?? store.words.notNow);
  }
  const path = store.offered[offer.offer];
  const again = ({ line }) => act({ line }, (answer) => (store.offered[answer.offer] = path));
  const accept = ({ line }) => act({ line, offer: offer.offer });
  const change = () => (drop(), reopen(path));
  return h(
    "section.card.stack.offer",
    { key: `${offer.offer} ${offer.has_ended}`, is: { playing: offer.accept } },
    h(".row", avatar(offer.seat, "handshake"), h("h2", offer.title)),
    h(".terms", offer.terms.map((side) => h("p", side))),
    offer.notes.map((note) => h("p.soft", note)),
    h(
      ".pair",
      offer.accept && button(offer.accept, accept),
      offer.again && button(offer.again, again),
      offer.again && path?.root === "trade" && h("button.button", { onclick: change }, store.words.changeOffer),
      offer.drop && h("button.button", { onclick: drop, acts: true }, offer.drop),
    ),
  );
}
