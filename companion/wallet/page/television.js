// The whole table, to be read from a sofa.

import { board } from "./board.js";
import { call } from "./call.js";
import { h } from "./dom.js";
import { ending } from "./ending.js";
import { gauges, heading, panel } from "./parts.js";
import { refereeCard } from "./referee.js";
import { store } from "./store.js";
import { voiceSetting } from "./voice.js";

const around = (middle) => (store.view.board.length ? board(middle) : h(".middle", middle));

export function television(settings) {
  const { order, question, referee } = store.view;
  if (store.view.ending) return ending();
  return h(
    ".television",
    around([
      h(".panels", { "--columns": order.length > 4 ? 2 : 1, is: { crowded: order.length > 4 } }, order.map(panel)),
      h(".stack.news", h(".card.row", heading(question), settings(voiceSetting())), gauges(), referee.map(refereeCard), h("section.card.call.fits", call())),
    ]),
  );
}
