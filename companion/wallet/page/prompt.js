// A prompt, and each kind of part that it can have.

import { choice, choices } from "./choices.js";
import { h } from "./dom.js";
import { FORMS, textField } from "./forms.js";
import { icon } from "./icons.js";
import { keypad } from "./keypad.js";
import { avatar, coloured, heading, square, titled } from "./parts.js";
import { store } from "./store.js";
import { usual } from "./tiles.js";

function Words(place, { lead, sentences, style }) {
  return h(".said", { is: { well: style.endsWith("card"), pointer: style === "pointer" } }, lead && h("b", lead), sentences.map((said) => h("p", said)));
}

function Grid(place, grid) {
  const isBrief = grid.choices.every(({ label }) => label.length < 9);
  return h(`.choices.sized-${grid.size}`, { "--across": grid.across || (isBrief ? 3 : 2) }, choices(place, grid.choices));
}

function Rows(place, rows) {
  const row = (shown) => {
    const isSwitch = typeof shown.value === "boolean";
    const value = isSwitch ? h("i.switch") : h("b", shown.value);
    const mark = shown.colour ? h("i.dot", { "--group": shown.colour }) : shown.icon && icon(shown.icon);
    const pressed = isSwitch && { "aria-pressed": String(shown.value) };
    return choice(place, shown, { selector: "button.button.row", content: [mark, titled(shown.label, shown.note), value], ...pressed });
  };
  return h(".items", rows.choices.map(row));
}

function Players(place, players) {
  const party = (shown) => choice(place, shown, { selector: "button.toggle", content: [avatar(shown.seat), shown.label], steady: true });
  return h(".toggles", players.choices.map(party));
}

function ShownDeed(place, card) {
  const pencil = card.pencil && choice(place, card.pencil, { selector: "button.square", content: icon("pencil-simple"), "aria-label": card.pencil.label });
  const row = ([label, value, current]) => h("", { is: { current } }, h("span", label), h("b", value));
  return [
    h(".deed.band", coloured(card), h(".titled", h("h2", card.name), card.group), pencil),
    h(
      ".stack.deed-facts",
      card.advice.length > 0 && Words(place, { sentences: card.advice, style: "card" }),
      card.rows.length > 0 && h(".rents", card.rows.map(row)),
      [...card.notes, card.presumed].map((note) => note && h("p.soft.small", note)),
    ),
  ];
}

function Bill(place, { heads, lines, sums, total }) {
  const row = (name, note, cost, saves) => h("tr", h("td", name, " ", h("span.soft.small", note)), h("td", cost), h("td", saves));
  return h(
    "table.receipt",
    h("thead", h("tr.soft.small", heads.map((head) => h("th", head)))),
    h(
      "tbody",
      lines.map((line) => row(...line)),
      sums.map(([name, cost, saves]) => row(name, "", cost, saves)),
      h("tr", h("td", { colspan: 2 }, total[0]), h("td", total[1])),
    ),
  );
}

function Item(place, item) {
  const said = h(".row", item.seat !== null && avatar(item.seat), titled(item.text, item.detail));
  const tools = h(".pair", choices(place, item.choices));
  return item.is_side ? h(".stack.well.side", tools, said) : h(".stack.well", said, tools);
}

function Told(place, told) {
  const picture = told.seat === null || told.faded ? icon(told.icon) : avatar(told.seat);
  const lines = h(".titled", told.lines.map(([title, detail]) => titled(title, detail)), told.mark && h("b.accent.small", told.mark));
  const tool = (shown) => choice(place, shown, { selector: "button.square", content: icon(shown.icon), "aria-label": shown.label });
  const body = told.choice ? choice(place, told.choice, { selector: "button.row", content: [picture, lines] }) : h(".row", picture, lines);
  return h(".step.well", { is: { faded: told.faded } }, body, told.tools.map(tool));
}

export const PARTS = { Told, Words, Grid, Rows, Players, ShownDeed, Bill, Item };

/** In place of a board: the spaces that can be tapped, under their owners if each has one. */
function spaces(place, listed) {
  const one = (shown) => {
    const { space } = shown;
    const content = [h("i.dot", coloured(space)), titled(space.name, space.face_down || shown.note, "span")];
    return choice(place, shown, { selector: "button.toggle", content, "aria-pressed": String(shown.marked), steady: true });
  };
  if (listed.some(({ owner }) => owner === null)) return h(".toggles", listed.map(one));
  return [...new Set(listed.map(({ owner }) => owner))].map((seat) => [
    h("span.soft", store.view.players[seat].name),
    h(".toggles", listed.filter(({ owner }) => owner === seat).map(one)),
  ]);
}

/** The first two of a grid that may fold away are the most wanted, so no long list may push them out of sight. */
function inOrder(parts) {
  const [usual, between, others] = parts;
  if (parts.length !== 3 || usual.size !== "fitted" || others.size !== "fitted" || usual.choices.length < 5) return parts;
  return [{ ...others, choices: others.choices.slice(0, 2), across: 2 }, usual, between, { ...others, choices: others.choices.slice(2) }];
}

/** A trade's sides stand beside each other, so that one can grow and leave the other's buttons alone. */
function drawParts(place, parts) {
  const draw = (part) => PARTS[part.kind](place, part);
  const sides = parts.filter((part) => part.is_side);
  return inOrder(parts).map((part) => (part.is_side ? part === sides[0] && h(".sides", sides.map(draw)) : draw(part)));
}

/** All but the heading. Each piece keeps its place, so that a field being typed in stays the same element. */
export function promptBody(place, showsForm = true, more = []) {
  const { prompt } = place;
  const { form, answers } = prompt;
  const hasKeypad = form?.kind === "Amount";
  // What is picked changes the parts, so the list that it is picked from comes first, and the answers are pinned.
  const isPicking = prompt.spaces.some(({ line }) => !line) && answers.length > 0 && prompt.modal;
  const answering = () =>
    h(
      ".stack.answers",
      { pinned: isPicking, is: { dock: isPicking } },
      prompt.note && h(`p.hint.${prompt.tone}`, prompt.note),
      answers.map((row) => h(".pair", choices(place, row))),
    );
  return [
    h(
      ".stack.body",
      { is: { picking: isPicking } },
      prompt.field && textField(place, prompt.field),
      prompt.usual && usual(place),
      h(".parts", drawParts(place, prompt.parts)),
      h(`.stack.form.of-${form?.kind}`, showsForm && form && !hasKeypad && FORMS[form.kind](place, form)),
      h(".stack.listed", spaces(place, prompt.spaces)),
      !hasKeypad && answering(),
      more,
    ),
    hasKeypad && keypad(place),
  ];
}

export function backButton(place) {
  return place.shown.back && square("arrow-left", store.words.back, () => place.goBack());
}

export function promptCard(place, props = {}) {
  return place.prompt && h("section.card.stack.prompt", props, heading(place.prompt, backButton(place)), promptBody(place));
}
