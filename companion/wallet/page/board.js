// The board and its pieces, around whatever stands in its middle.

import { h } from "./dom.js";
import { icon, picture } from "./icons.js";
import { avatar, coins } from "./parts.js";
import { store } from "./store.js";

/** `tappable(index)` gives the props of a space's button. Without it, the board is only shown. */
export function board(middle, { marks = [], tappable, hasPieces = true, folded = false } = {}) {
  const { board: spaces } = store.view;
  const last = Math.ceil(spaces.length / 4);
  const one = (space, index) => cell(space, index, last, marks.includes(index), tappable?.(index), hasPieces);
  return h(".board", { is: { folded, "of-pictures": spaces.some((space) => space.is_pictured) }, "--between": last - 1, "--scale": Math.min(1.4, Math.sqrt(10 / last)) }, spaces.map(one), h(".middle", middle));
}

function cell(space, index, last, marked, tapping, hasPieces) {
  const { along } = space;
  const side = (space.side + (store.view.settings?.board_turn ?? 0)) % 4;
  // Clockwise from GO at the bottom right.
  const [x, y] = [[last - along, last], [0, last - along], [along, 0], [last, along]][side];
  const visitors = store.view.players.flatMap((player, seat) => (hasPieces && !player.out && player.position === index ? [avatar(seat)] : []));
  const { pieces, is_crowned: crowned } = space;
  const built = pieces.length > 0 && h("b.tag", { is: { crowned } }, crowned ? icon("star") : String(pieces.length), icon(pieces[0]));
  return h(
    `${tapping ? "button" : ""}.cell.side-${side}`,
    { "--x": x + 1, "--y": y + 1, is: { "face-down": space.face_down, marked, corner: along === 0, pictured: space.is_pictured, banded: space.band, visited: visitors.length }, ...tapping },
    space.band && h(".band", { "--group": space.band, "--ink": space.ink }, icon(space.mark), built || (space.tokens && h("b.tag", space.tokens))),
    space.icon && picture(space.icon),
    h("span.name.fits", { "--longest": Math.max(...space.name.split(" ").map((word) => word.length)) }, space.name),
    h(".foot", { "--seat": space.foot_colour, is: { owned: space.foot_colour } }, coins(space.coins) || space.foot),
    h(".visitors", { "--count": visitors.length }, visitors),
  );
}
