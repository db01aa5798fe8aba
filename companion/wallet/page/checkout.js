// The basket opens as the best one; the receipt follows each change.

import { h, icon } from "./dom.js";
import { preview, sendButton } from "./forms.js";
import { coloured, titled, toggle } from "./parts.js";
import { change, draft, store } from "./store.js";

const NAME = "question checkout";

export function checkout({ best, tokens }) {
  const { words, view } = store;
  const own = draft(NAME);
  const inCart = ([space]) => view.holdings.some((item) => item.space === space);
  // From each item bought to the token spent on it, or 0.
  const basket = new Map([...(own.basket ?? best)].filter(inCart));
  const line = lineOf(basket);
  const button = preview(NAME, line);
  const choose = (chosen) => {
    own.basket = chosen;
    change();
  };
  return [
    h("p.soft", words.basketHint),
    h(".items", view.holdings.map((card) => item(card, basket, tokens, choose))),
    button.receipt ? receipt(button.receipt) : "",
    line === lineOf(new Map(best))
      ? h("p.good", icon("chosen"), words.bestBasket)
      : h("button.good", { onclick: () => choose(null) }, words.backToBest),
    h(".stack.till", sendButton(NAME, button, words.checkOut)),
  ];
}

function lineOf(basket) {
  const bought = [...basket].sort(([one], [other]) => one - other);
  return `checkout ${bought.map(([space, token]) => (token ? `${space} x${token}` : space)).join(", ") || "none"}`;
}

function item(card, basket, tokens, choose) {
  const { space } = card;
  const isBought = basket.has(space);
  const flip = () => {
    isBought ? basket.delete(space) : basket.set(space, 0);
    choose(basket);
  };
  const spend = (times) => () => {
    const wasHere = basket.get(space) === times;
    const spentOn = [...basket.keys()].filter((other) => basket.get(other) === times);
    // With none to spare, the token moves here from another item.
    if (!wasHere && spentOn.length >= tokens.filter((held) => held === times).length) basket.set(spentOn[0], 0);
    choose(basket.set(space, wasHere ? 0 : times));
  };
  return h(
    ".item",
    { ...coloured(card), is: { bought: isBought } },
    h(
      "button.row",
      { "aria-pressed": String(isBought), onclick: flip },
      icon(isBought ? "chosen" : "unchosen"),
      titled(card.name, `${card.group} · ${card.standing}`),
    ),
    [...new Set(tokens)].map((times) => toggle(basket.get(space) === times, spend(times), `×${times}`)),
  );
}

function receipt(rows) {
  const { words } = store;
  const row = ([name, note, cost, saves]) =>
    h("tr", h("td", name, " ", h("span.soft.small", note)), h("td", cost), h("td", saves));
  const head = h("tr.soft.small", [words.item, words.cost, words.saves].map((word) => h("th", word)));
  return h("table.receipt", h("thead", head), h("tbody", rows.map(row)));
}
