// The banker's table: the board with the players and the call in its middle, and one prompt beside it.

import { board } from "./board.js";
import { call } from "./call.js";
import { button } from "./choices.js";
import { h } from "./dom.js";
import { ending } from "./ending.js";
import { scrollToForm } from "./fold.js";
import { FORMS } from "./forms.js";
import { icon } from "./icons.js";
import { act } from "./inputs.js";
import { offerCard } from "./offers.js";
import { avatar, gauges, heading, isPlaying, square, standing, titled } from "./parts.js";
import { visit } from "./paths.js";
import { promptBody } from "./prompt.js";
import { refereeCard } from "./referee.js";
import { change, store } from "./store.js";
import { dragging, others, salary, tiles } from "./tiles.js";
import { sayAgain, voiceSetting } from "./voice.js";

export function banker(settings) {
  const place = visit("question");
  queueMicrotask(() => scrollToForm(place.form));
  if (store.view.ending && !place.shown?.back) return h("main", ending(tool(place, "menu"), waysOn(), foot(place)));
  const basket = place.prompt?.form?.kind === "Basket" && place.prompt.form;
  if (!basket) store.showsBoard = false;
  const isCovered = basket && !store.showsBoard;
  return h(
    "main.banker",
    isCovered ? cover(place, basket) : !store.view.board.length ? h(".no-board", middle(place)) : board(middle(place), { folded: !store.showsRing && !Object.values(place.prompt?.on_space ?? {}).some(Boolean), marks: place.prompt?.marks, tappable: (index) => tapping(place, "space", index) }),
    h("aside", place.prompt && panel(place, basket, settings), foot(place)),
  );
}

banker.depth = () => store.places.question?.depth ?? 0;
banker.back = () => store.places.question.goBack();

function waysOn() {
  const one = (shown) => button(shown, ({ line, name }) => act({ line, choice: name }));
  return store.view.ending.ways_on.map((row) => h(".pair", row.map(one)));
}

function beside(place, shown, options) {
  return shown && button(shown, () => place.chooseBeside(shown), options);
}

function tool(place, name) {
  const shown = store.view.tools[name];
  return beside(place, shown, { selector: "button.square", content: icon(shown?.icon), "aria-label": shown?.label });
}

function tapping(place, kind, index) {
  const name = `${kind}:${index}`;
  const meaning = place.prompt?.[`on_${kind}`][index];
  return { "data-name": name, onclick: () => place.point(name), "data-leads": meaning && !meaning.refusal ? "" : null };
}

function players(place) {
  if (!store.view.board.length) return [tiles(place), others(place)];
  const { order, players: all } = store.view;
  const chosen = place.prompt?.chosen;
  const one = (seat) => {
    const is = { playing: chosen ? chosen.includes(seat) : isPlaying(seat), out: all[seat].out };
    const tile = place.prompt?.tiles.find(({ party }) => party === seat);
    const card = h("button.card.panel", { is, ...tapping(place, "player", seat), ...(tile && dragging(place, seat)) }, standing(seat));
    return tile ? h(".seated", card, salary(place, tile)) : card;
  };
  return [h(".panels", { "--columns": order.length > 4 ? 3 : 2, is: { crowded: order.length > 4 } }, order.map(one)), others(place)];
}

function middle(place) {
  const { view, words } = store;
  const notice = (told) =>
    h(".card.row.notice", icon(told.icon), titled(told.title, told.detail), told.choices.map((shown) => beside(place, shown)));
  const step = view.tools.step;
  if (place.prompt?.preview) return [players(place), preview(place.prompt.preview)];
  const told = h(".told", { onclick: () => step && !place.prompt?.modal && place.chooseBeside(step) }, call());
  const voice = h(".row.tools", h("button.button", { onclick: sayAgain }, h("span.label", icon("repeat"), words.sayAgain)), voiceSetting());
  return [
    players(place),
    // Above the call, where no notice's button can come to stand in their place.
    view.board.length ? [h(".row.strip", gauges(), voice), h("section.card.call", told)] : h("section.card.call", told, voice),
    h(".stack.notices", view.referee.map(refereeCard), view.offers.map((offer) => offerCard(offer)), view.notices.map(notice)),
  ];
}

/** What an amendment would change. */
function preview({ title, note, figures, lines }) {
  const figure = ({ seat, label, old, new: now, tone }) =>
    h(".row.changed", avatar(seat), h("b.titled", label), h("span.soft", old), icon("arrow-right"), h("b.amount", { is: { gain: tone === "good" } }, now));
  return h("section.card.stack.preview", titled(title, note, "h2"), figures.map(figure), lines.map(([name, text]) => h(".row", icon(name), text)));
}

function flip(name, label) {
  return h("button.button", { onclick: () => change({ showsBoard: !store.showsBoard }) }, h("span.label", icon(name), label));
}

function cover(place, basket) {
  return h(
    ".cover",
    players(place),
    h(".card.stack", h(".row", titled(basket.title, "", "h2"), flip("squares-four", store.words.board)), FORMS.Basket(place, basket)),
    // Below the cart, so that a throw does not move its buttons.
    store.view.referee.map(refereeCard),
  );
}

function panel(place, basket, settings) {
  const { words, view } = store;
  const { taps } = place.shown.path;
  const { back, depth } = place.shown;
  const tools = back
    ? [depth > 1 && square("arrow-left", words.back, () => place.goBack()), square("x", words.close, () => place.close())]
    : [tool(place, "rule"), tool(place, "menu")];
  const isMenu = taps.at(-1)?.name === view.tools.menu.name;
  return [
    heading({ ...place.prompt, isMain: true }, null, tools),
    h(
      "section.stack.prompt",
      // One roll after another keeps its keys.
      { key: place.prompt.form?.kind === "DicePad" || place.form },
      promptBody(place, !basket, [basket && store.showsBoard && flip("shopping-cart", words.cart), isMenu && settings()]),
    ),
  ];
}

/** Only a phone shows it. */
function ringFlip() {
  const { view, words, showsRing } = store;
  const props = { "aria-label": words.board, "aria-pressed": String(Boolean(showsRing)), onclick: () => change({ showsRing: !showsRing }) };
  return view.board.length > 0 && !view.ending && h("button.square.ring-flip", props, icon("squares-four"));
}

function foot(place) {
  const { undo, history } = store.view.tools;
  // While an amendment is being worked out, what is undone is its last answer.
  const answer = place.prompt?.preview && button({ ...undo, name: "undo-answer", label: store.words.undoAnswer, line: null, refusal: null }, () => place.goBack());
  if (answer) return h(".row.foot-tools", answer);
  // Redo's place is kept, or it would come under a finger that is tapping Undo.
  return h(".row.foot-tools", { pinned: true }, beside(place, undo), tool(place, "redo") ?? h(".square.kept"), beside(place, history), ringFlip());
}
