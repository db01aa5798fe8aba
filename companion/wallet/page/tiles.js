// The sides of a payment, to tap or to drag between: the players, the bank, everyone and the pot.

import { choice } from "./choices.js";
import { h } from "./dom.js";
import { picture } from "./icons.js";
import { change, store } from "./store.js";

let dragged = null;

const partyAt = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY)?.closest("[data-party]")?.dataset.party;

/** The props that let a drag begin or end on this element. */
export function dragging(place, party) {
  const tileOf = (wanted) => place.prompt?.tiles.find((tile) => String(tile.party) === wanted);
  const end = (lift) => {
    const [from, to] = [tileOf(dragged), tileOf(partyAt(lift))];
    dragged = null;
    if (!from?.drag || !to?.drag || from === to) return;
    place.choose(from.drag, true);
    place.choose(to.choice, true);
    change();
  };
  const onpointerdown = () => {
    dragged = String(party);
    addEventListener("pointerup", end, { once: true });
  };
  return { "data-party": party, onpointerdown };
}

export function salary(place, tile) {
  const shown = tile?.salary;
  return shown && choice(place, shown, { selector: "button.button.salary", key: "salary", content: [h("span.note", shown.note), h("b", shown.label)] });
}

/** With no choice of its own, a tap on a player means what the open prompt says. */
function tapping(place, tile) {
  const name = tile.party < 0 ? tile.choice.name : `player:${tile.party}`;
  const onclick = () => (tile.choice ? place.choose(tile.choice, true) : place.point(name));
  return { "data-name": name, onclick, "aria-pressed": String(Boolean(tile.role)), ...dragging(place, tile.party) };
}

const role = (tile) => tile.role && h("span.role", tile.role);

export function others(place) {
  const one = (tile) => h("button.button", { is: { refused: tile.choice.refusal }, ...tapping(place, tile) }, h("span.label", picture(tile.icon), tile.name, role(tile)));
  const tiles = place.prompt?.tiles.filter(({ party }) => party < 0) ?? [];
  return tiles.length > 0 && h(".pair.other-sides", tiles.map(one));
}

/** With no board, the tiles are the table. */
export function tiles(place) {
  const seated = place.prompt?.tiles.filter(({ party }) => party >= 0) ?? [];
  const one = (tile) =>
    h(
      ".card.tile",
      { is: { playing: tile.role, out: tile.is_out } },
      h(
        "button.face",
        tapping(place, tile),
        h(".row", h("span.avatar", { "--seat": tile.colour }, picture(tile.icon)), h("b.name", tile.name), role(tile) || h("b.amount", { is: { gain: tile.change.startsWith("+") } }, tile.change)),
        h("b.figure", { "--length": Math.max(5, tile.figure.length) + 0.6, "data-sign": (!tile.is_out && store.view.sign) || null, "data-cash": tile.party }, h("span", tile.figure)),
      ),
      salary(place, tile),
    );
  return h(".tiles", { is: { crowded: seated.length > 4 } }, seated.map(one));
}

/** The amounts that pay at once. */
export function usual(place) {
  const { usual: amounts, recent, latest } = place.prompt;
  const one = (shown) => choice(place, shown, { is: { main: !shown.refusal, refused: shown.refusal } });
  const lately = (shown, row) => choice(place, shown, { "--row": row + 1, is: { recent: true, latest: row === latest, refused: shown.refusal } });
  return amounts.length > 0 && h(".usual", amounts.map(one), recent.map(lately));
}
