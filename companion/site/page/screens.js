// The screens that only the site has: the lobby, and the two that use a box with no game.

import { board } from "./board.js";
import { button } from "./choices.js";
import { pickFile } from "./device.js";
import { h } from "./dom.js";
import { FORMS } from "./forms.js";
import { icon } from "./icons.js";
import { act, queue, refuse } from "./inputs.js";
import { callUntilAnswered, sendFile } from "./link.js";
import { lobbyScreen } from "./lobby.js";
import { heading, square, titled } from "./parts.js";
import { visit } from "./paths.js";
import { promptBody } from "./prompt.js";
import { store } from "./store.js";

function inTurn(request) {
  queue({ take: () => request().then(({ status, body }) => status === 200 || refuse(body.refused)) });
}

const take = (message) => inTurn(() => callUntilAnswered("/api/lobby", message));

export function lobby() {
  return lobbyScreen(store.view.lobby, { take, pickFile: () => pickFile((file) => inTurn(() => sendFile(file))) });
}

lobby.depth = () => store.view.depth;
lobby.back = () => take({ back: true });

const leave = () => act({ line: "command done" });

/** One step out. While a board is copied, what was typed is saved first. */
function stepOut(place) {
  if (store.view.role === "copying") place.tap(true, () => place.prompt?.field?.kept);
  if (place.shown?.back) place.goBack();
  else queue({ isReady: () => place.isCurrent(), take: leave });
}

function side(place, showsForm, ...tools) {
  const { words } = store;
  const out = place.shown.back ? square("arrow-left", words.back, () => stepOut(place)) : square("x", words.close, () => stepOut(place));
  return h("aside", heading({ ...place.prompt, isMain: true }, null, tools, out), h("section.stack.prompt", { key: place.form }, promptBody(place, showsForm)));
}

export function calculator() {
  const place = visit("question");
  const basket = place.prompt?.form?.kind === "Basket" && place.prompt.form;
  const shelf = basket && h(".card.stack", titled(basket.title, "", "h2"), FORMS.Basket(place, basket));
  return h("main.banker.tool.adding", { is: { alone: !basket } }, h(".cover", shelf), place.prompt && side(place, !basket));
}

export function copying() {
  const place = visit("question");
  const { undo } = store.view.tools;
  const tappable = (index) => ({ "data-name": `space:${index}`, onclick: () => place.prompt?.on_space[index] && place.point(`space:${index}`) });
  const takeBack = button(undo, () => place.chooseBeside(undo), { selector: "button.square", content: icon(undo.icon), "aria-label": undo.label });
  // The keyboard stays up from one name to the next.
  if (document.activeElement?.matches(".field input")) queueMicrotask(() => document.querySelector(".field input")?.focus());
  return h(
    "main.banker.tool.copying",
    board(h("p.soft", store.view.reassurance), { marks: place.prompt?.marks, tappable, hasPieces: false }),
    place.prompt && side(place, true, takeBack),
  );
}

for (const tool of [calculator, copying]) {
  tool.depth = () => 1 + (store.places.question?.shown?.depth ?? 0);
  tool.back = () => stepOut(store.places.question);
}
