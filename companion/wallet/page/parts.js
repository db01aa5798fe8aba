// Pieces that several screens share.

import { h } from "./dom.js";
import { icon, picture } from "./icons.js";
import { store } from "./store.js";

const POT = -2;
const MOST_COINS = 90;

export const me = () => store.view.players[store.view.seat];

export const coloured = (space) => ({ "--group": space.colour, "--ink": space.ink });

export function avatar(seat, otherwise = seat === POT ? "coins" : "bank") {
  const player = store.view.players[seat];
  return h("span.avatar", { "--seat": player?.colour, "data-seat": seat }, picture(player?.piece ?? otherwise));
}

/** A large amount, behind the box's small sign. A `seat`'s own counts as it changes. */
export function cash(figure, seat, hasSign = true) {
  const sign = hasSign && /^\d/.test(figure) && store.view.sign;
  return h("b.figure", { "--length": figure.length + 0.6 * Boolean(sign), "data-sign": sign || null, "data-cash": seat }, h("span", figure));
}

/** In fives. */
export function coins(count) {
  const five = (_, n) => h("span", Array.from({ length: Math.min(5, count - 5 * n) }, () => picture("coin")));
  return count > 0 && count <= MOST_COINS && h(".coins", { "--count": count }, Array.from({ length: Math.ceil(count / 5) }, five));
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
  const chip = (space) => h("i", { ...coloured(space), title: space.name, is: { "face-down": space.face_down } });
  return h(".chips", holdings.map(chip));
}

export function event(told, ...after) {
  return h("li.row", avatar(told.seat), titled(told.title, told.detail), after);
}

export function heading(prompt, before, ...after) {
  const mark = before || avatar(prompt.seat, prompt.icon);
  return h(".row.heading", mark, h(".titled", { role: "status" }, h("h2.fits", { "aria-level": prompt.isMain ? 1 : null }, prompt.title), prompt.detail && h("span.soft", prompt.detail)), after);
}

export function square(name, label, onclick) {
  return h("button.square", { "aria-label": label, onclick }, icon(name));
}

/** A square button that opens a list. `names` has the label of each value. */
export function picker(name, label, value, names, onchange) {
  const options = Object.entries(names).map(([value, text]) => h("option", { value }, text));
  return h("label.square", icon(name), h("select", { "aria-label": label, value, onchange }, options));
}

export function gauges() {
  const one = (gauge) => h("span.gauge", { is: { urgent: gauge.urgent } }, icon(gauge.icon), gauge.text);
  return h(".gauges", store.view.gauges.map(one));
}

export function isPlaying(seat) {
  const { question } = store.view;
  return question.seat === seat && !question.is_over;
}

/** What a player's panel holds. */
export function standing(seat) {
  const player = store.view.players[seat];
  return [
    h(".row", avatar(seat), titled(player.name, player.where)),
    h(
      ".figures",
      { "--length": player.cash.length },
      cash(player.cash, seat),
      amount(player.gain),
      player.points && h(".points", h("span.soft", player.points_caption), h("b.figure", player.points)),
    ),
    h(".extras", coins(player.coins) || chips(player.holdings), badges(player)),
  ];
}

export function panel(seat) {
  return h("section.card.panel", { is: { playing: isPlaying(seat), out: store.view.players[seat].out } }, standing(seat));
}
