// Pieces that several screens share.

import { h, icon } from "./dom.js";
import { tap } from "./link.js";
import { change, draft, store, toast } from "./store.js";

export const me = () => store.view.players[store.view.seat];

export const coloured = (space) => ({ "--group": space.colour, "--ink": space.ink });

export function avatar(seat, otherwise = "bank") {
  const player = store.view.players[seat];
  return h("span.avatar", { "--seat": player?.colour }, icon(player?.piece ?? otherwise));
}

export function titled(title, detail, tag = "b") {
  return h(".titled", h(tag, title), detail && h("span.soft", detail));
}

export function badges(player) {
  return player.badges.map((badge) => h("span.badge", badge));
}

export function amount(signed) {
  return h("b.amount", { is: { gain: signed.startsWith("+") } }, signed);
}

export function chips(holdings) {
  const chip = (space) => h("i", { ...coloured(space), title: space.name, is: { mortgaged: space.mortgaged } });
  return h(".chips", holdings.map(chip));
}

export function event(told, ...after) {
  return h("li.row", avatar(told.seat), titled(told.title, told.detail), after);
}

export function heading() {
  const { question, asking, board } = store.view;
  const otherwise = asking?.bid ? "gavel" : "bank";
  return h(
    ".row.heading",
    { role: "status" },
    question.is_over && !board ? h("span.avatar", icon("trophy")) : avatar(question.seat, otherwise),
    titled(question.title, question.note, "h2"),
  );
}

export function panel(player, seat) {
  const { words, view } = store;
  const isPlaying = view.question.seat === seat && !view.question.is_over;
  return h(
    "section.card.panel",
    { is: { playing: isPlaying, out: player.out }, "--length": player.cash.length },
    h(".row", avatar(seat), titled(player.name, player.where), isPlaying && h("b.accent", words.playing)),
    h(
      ".figures",
      h("b.figure", player.cash),
      amount(player.gain),
      player.savings && h(".savings", h("span.soft", words.saved), h("b.figure", player.savings)),
    ),
    h(".extras", chips(player.holdings), badges(player)),
  );
}

/** A button that the server described. If it is refused it stays, dimmed, and says why when tapped. */
export function action(button, { main = false, key = button.line, content, done } = {}) {
  const asked = button.confirm && draft("question confirm");
  const isArmed = asked && Date.now() < asked.until;
  const refusal = store.link === "linked" ? button.refusal : store.words.notNow;
  const isBusy = store.sending || store.awaited > store.view.revision;
  async function onclick() {
    if (refusal) return toast(refusal);
    if (isBusy || button.isStale) return;
    if (asked && !isArmed) {
      asked.until = Date.now() + 4000;
      setTimeout(change, 4100);
      return change();
    }
    if (await tap(button)) done?.();
    change();
  }
  const props = {
    key: `${key} ${isArmed}`,
    settles: true,
    onclick,
    is: { main, refused: refusal, danger: button.confirm },
    "aria-disabled": String(Boolean(refusal || isBusy || button.isStale)),
    "aria-label": content && button.label,
  };
  return h("button.button", props, content ?? (isArmed ? button.confirm : button.label));
}

export function toggle(isOn, onclick, ...content) {
  return h("button.toggle", { "aria-pressed": String(isOn), onclick }, content);
}
