// One seat's screens, between its purse and a bar of tabs.

import { callLines } from "./call.js";
import { button } from "./choices.js";
import { h } from "./dom.js";
import { ending } from "./ending.js";
import { icon } from "./icons.js";
import { act } from "./inputs.js";
import { callUntilAnswered } from "./link.js";
import { offerCard } from "./offers.js";
import { amount, avatar, badges, coins, coloured, event, gauges, heading, isPlaying, me, panel, square, titled } from "./parts.js";
import { visit } from "./paths.js";
import { backButton, promptBody, promptCard } from "./prompt.js";
import { refereeCard } from "./referee.js";
import { change, store } from "./store.js";

const TABS = { wallet, pay: () => promptCard(dealing("pay")), trade: () => promptCard(dealing("trade")), history, table };
const ICONS = { wallet: "wallet", pay: "coins", trade: "handshake", history: "clock-counter-clockwise", table: "users-three" };

export function phone(settings) {
  const { view } = store;
  const tabs = ["wallet", ...view.dealings, "history", "table"];
  if (!tabs.includes(store.tab)) store.tab = "wallet";
  if (!view.holdings.some(({ space }) => space === store.openSpace)) store.openSpace = null;
  const { tab, openSpace } = store;
  // A form that is left is gone. Only the question keeps what was entered, for a bid that needs more cash.
  for (const root of Object.keys(store.places)) if (root !== "question" && root !== String(openSpace ?? tab)) delete store.places[root];
  return h(
    ".phone",
    purse(),
    h("main.stack", { key: `${tab} ${openSpace}` }, openSpace === null ? TABS[tab](settings) : deed()),
    h("nav", tabs.map(tabButton)),
  );
}

const openPlace = () => store.places[store.openSpace ?? (store.tab === "wallet" ? "question" : store.tab)];
const isHome = () => store.tab === "wallet" && store.openSpace === null;

phone.depth = () => (isHome() ? (openPlace()?.depth ?? 0) : 1 + (openPlace()?.shown?.depth ?? 0));

/** Closes a prompt, a deed or a tab. */
phone.back = () => {
  if (isHome() || openPlace()?.shown?.back) openPlace().goBack();
  else store.openSpace === null ? goHome() : closeDeed();
};

function show(tab, openSpace = null) {
  change({ tab, openSpace });
  scrollTo(0, 0);
}

const goHome = () => show("wallet");

/** A late answer does not take the player from where they have gone since. */
const dealing = (root) => visit(root, (place) => place === openPlace() && goHome());

/** What waits for this player on the first tab. */
function waiting() {
  const { view, words } = store;
  const turn = view.is_asked ? (isPlaying(view.seat) ? words.yourTurn : view.question.title) : view.errands[0]?.label;
  const offer = view.offers.find((offer) => offer.accept) ?? view.offers.find((offer) => offer.has_ended);
  return [view.short || turn, offer?.title].filter(Boolean);
}

function tabButton(tab) {
  const props = {
    onclick: () => show(tab),
    "aria-current": String(tab === store.tab),
    is: { calling: tab === "wallet" && store.tab !== tab && waiting().length > 0 },
  };
  return h("button", props, icon(ICONS[tab]), store.words[tab]);
}

/** It stays in view, and keeps its height whatever it says, so that nothing moves under a finger. */
function purse() {
  const { words, view } = store;
  const player = me();
  const summons = (text) => h("button.summons", { onclick: goHome, is: { short: text === view.short } }, text);
  return h(
    ".pinned",
    h(
      "section.card.purse",
      { "--length": player.cash.length + 0.6 + (player.points ? player.points.length + 7 : 0) },
      h("header.row", avatar(view.seat), h("h1", player.name), waiting().length ? waiting().map(summons) : h("span.soft.where", player.where)),
      h(
        ".figures",
        h("b.figure.cash", { "aria-label": `${words.cash} ${player.cash}`, "data-sign": view.sign || null, "data-cash": view.seat }, h("span", player.cash)),
        amount(view.change.amount),
        player.points && h(".points", h("span.soft", player.points_caption), h("b.figure", player.points)),
      ),
      h("p.reason.soft", coins(player.coins) || view.change.reason),
    ),
  );
}

function wallet() {
  const { view, words } = store;
  if (view.ending) return ending();
  const question = visit("question");
  const send = ({ line }) => act({ line });
  const errand = (shown) => button({ ...shown, weight: "primary" }, send);
  const reopen = (path) => (dealing(path.root).moveTo(path), show(path.root));
  return [
    h(
      ".stack",
      view.change.notes && h("p.card.hands", icon("money"), view.change.notes),
      view.debts.length > 0 && h("ul.card.stack.playing", view.debts.map((debt) => event(debt))),
      view.referee.filter(({ seat }) => seat === view.seat).map(refereeCard),
      view.errands.map(errand),
      view.offers.map((offer) => offerCard(offer, reopen)),
    ),
    promptCard(question, { is: { playing: view.is_asked } }),
    view.referee.filter(({ seat }) => seat !== view.seat).map(refereeCard),
    question.prompt?.form?.kind !== "Basket" && !me().out && view.holdings_title && [
      h("h3", view.holdings_title),
      h(".extras", badges(me())),
      view.holdings.length ? h(".card.holdings", view.holdings.map(holding)) : h("p.card.soft", view.holdings_empty),
    ],
    h("h3", words.lately),
    gauges(),
    lately(send),
  ];
}

/** What may be done about the last step comes up on a tap. */
function lately(send) {
  const { call, call_choices, revision } = store.view;
  const lines = h("ul.lines", callLines([call.main, ...call.rest]));
  if (!call_choices.length) return h(".card.stack", lines);
  const onclick = () => change({ callOpenAt: revision });
  const isOpen = store.callOpenAt === revision;
  return h(".card.stack", h("button", { "data-name": "call", onclick }, lines), isOpen && call_choices.map((shown) => shown.line && button(shown, send)));
}

let listedAt = 0;

function holding(card) {
  const onclick = () => ((listedAt = scrollY), show("wallet", card.space));
  return h(
    "button.row.holding",
    { key: card.space, onclick, ...coloured(card), is: { "face-down": card.face_down } },
    h("i.swatch"),
    titled(card.name, `${card.group} · ${card.standing}`),
    h("span.built", card.pieces.map((piece) => icon(piece))),
    icon("caret-right"),
  );
}

function closeDeed() {
  change({ openSpace: null });
  scrollTo(0, listedAt);
}

/** A deed has the screen to itself, with its name and its buttons at the top. */
function deed() {
  const card = store.view.holdings.find(({ space }) => space === store.openSpace);
  const place = visit(card.space);
  const back = place.prompt && backButton(place);
  const own = h(
    ".row.band.own-deed",
    coloured(card),
    square("arrow-left", store.words.back, closeDeed),
    titled(card.name, card.standing, "h2"),
    h("span.built", card.pieces.map((piece) => icon(piece))),
  );
  return h("section.card.stack.prompt", { is: { inside: !back } }, back ? heading(place.prompt, back) : own, place.prompt && promptBody(place));
}

let historyWanted;

function history() {
  const wanted = `${store.view.game} ${store.view.revision} ${store.language} ${store.historyCount}`;
  if (historyWanted !== wanted) {
    historyWanted = wanted;
    callUntilAnswered("/api/history", { count: store.historyCount }).then(({ status, body }) => {
      if (historyWanted === wanted && status === 200) change({ history: body });
    });
  }
  if (!store.history) return "";
  const sums = (entry) =>
    entry.left
      ? h(".titled.right", amount(entry.amount), h("span.soft", entry.left))
      : entry.points && h(".titled.right", h("b.accent", entry.points), h("span.soft", me().points_caption));
  const onclick = () => change({ historyCount: store.historyCount * 2 });
  return [
    h("ul.card.stack.history", store.history.entries.map((entry) => event(entry, sums(entry)))),
    store.history.has_more && h("button.button", { onclick }, store.words.earlier),
  ];
}

function table(settings) {
  return [gauges(), store.view.order.map(panel), settings()];
}
