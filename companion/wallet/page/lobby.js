// The pages outside a game, as Python describes them. It needs nothing else, so a kept one can be drawn at once.

import { ERASE } from "./amounts.js";
import { choice, choices } from "./choices.js";
import { h } from "./dom.js";
import { icon, picture } from "./icons.js";
import { square, titled } from "./parts.js";
import { PARTS } from "./prompt.js";
import { toast } from "./store.js";

// What has been typed, by a field's key: Python's answer may be some letters behind.
const drafts = new Map();
// The key of the field in which Enter was pressed before the next one had come.
let leaving = null;

const tinted = ({ colour, ink }) => ({ "--seat": colour, "--on-seat": ink });
const mark = (shown) => h("span.avatar", tinted(shown), picture(shown.icon));
const piece = (look) => h("span.avatar", { "--seat": look.colour }, picture(look.piece));
const inputs = () => [...document.querySelectorAll(".lobby input")];

function goOn() {
  const at = inputs().findIndex(({ props }) => props.key === leaving);
  const next = at >= 0 && inputs()[at + 1];
  if (next) next.focus();
  if (next || at < 0) leaving = null;
}

function Field(place, { key, name, text, hint, most, has_focus }) {
  if (!drafts.has(key)) {
    drafts.set(key, text);
    if (has_focus) queueMicrotask(() => inputs().find(({ props }) => props.key === key)?.focus());
  }
  const onkeydown = ({ key: pressed, isComposing, target }) => {
    if (pressed !== "Enter" || isComposing) return;
    target.blur();
    leaving = key;
    goOn();
  };
  const oninput = ({ target }) => place.write(key, target.value);
  const words = { placeholder: hint, "aria-label": hint, "data-name": name };
  return h("input", { key, value: drafts.get(key), oninput, onkeydown, maxlength: most, autocomplete: "off", enterkeyhint: "next", ...words });
}

/** One that has an icon shows only that. */
function tool(place, shown) {
  return choice(place, shown, shown.icon ? { selector: "button.square", content: icon(shown.icon), "aria-label": shown.label } : {});
}

/** The field is the same element before and after a typed name takes the free chair. */
function Chairs(place, { chairs }) {
  const one = ({ field, look, add, piece: next, starts, remove }) =>
    h(
      ".chair",
      { key: field.key, is: { free: add, plain: !add && !starts } },
      add ? choice(place, add) : choice(place, next, { selector: "button.token", content: piece(look), "aria-label": next.label }),
      Field(place, field),
      starts && choice(place, starts),
      remove && tool(place, remove),
    );
  return h(".chairs", chairs.map(one));
}

function Masthead(place, { title, detail }) {
  return h("header.row.masthead", h("span.logo", picture("bank")), titled(title, detail, "h1"));
}

function Resume(place, { last, others }) {
  const words = (game) => h(".titled", h("b", game.title), h("span", game.detail), h("span", game.status));
  const large = (game) => [words(game), h("span.seated", game.pieces.map(piece)), icon(game.icon)];
  const small = (game) => [mark(game), titled(game.title, game.detail), h("span.soft.small.date", game.date.split(" ")[0])];
  return [
    last && choice(place, last.choice, { selector: "button.row.resume", content: large(last), ...tinted(last) }),
    others.length > 0 && h(".unfinished", others.map((game) => choice(place, game.choice, { selector: "button.row.card", content: small(game) }))),
  ];
}

function Tiles(place, { title, choices: all, inks }) {
  const one = (shown, n) =>
    choice(place, shown, { selector: `button.row.card${inks[n] && ".lid"}`, content: [mark(shown), titled(shown.label, shown.note)], ...tinted({ ...shown, ink: inks[n] }) });
  return [h("h2", title), h(".lids", all.map(one))];
}

function Entries(place, { entries }) {
  const one = (entry) => {
    const words = h(".titled", h("b", entry.title), entry.detail && h("span", entry.detail), h(`span.soft.${entry.tone}`, entry.status));
    const content = [mark(entry), words];
    return h(
      "li.entry.card",
      entry.choice ? choice(place, entry.choice, { selector: "button.row", content }) : h(".row", content),
      (entry.date || entry.tools.length > 0) && h(".row.tools", h("span.soft.small", entry.date), entry.tools.map((shown) => tool(place, shown))),
    );
  };
  return h("ul.entries", entries.map(one));
}

function Empty(place, { icon: name, text }) {
  return h(".nothing.soft", icon(name), h("p", text));
}

const LOBBY_PARTS = { Masthead, Resume, Tiles, Entries, Empty, Field, Chairs };

/** The first digit replaces the amount that it began with. */
function keypad(place, { field, shown }, enter, words) {
  const press = (sign) => {
    const digits = { k: "000", m: "000000" }[sign.toLowerCase()] ?? sign;
    const typed = sign === ERASE ? (drafts.get(field.key) ?? field.text).slice(0, -1) : (drafts.get(field.key) ?? "") + digits;
    if (/^\d*$/.test(typed) && Number(typed) <= field.most) place.write(field.key, String(Number(typed)));
  };
  const key = (sign, label = sign, more = {}) =>
    h("button.button.key", { onclick: () => press(sign), types: true, repeats: true, "data-name": `key-${sign.toLowerCase()}`, ...more }, label);
  return h(
    ".keypad",
    { key: field.key, pinned: true, place: { press, enter: () => place.choose(enter) } },
    h(".typed", key("k"), key("M"), h("output.fits", { "aria-label": field.hint }, shown)),
    h(".keys", [..."123456789", "00", "0"].map((sign) => key(sign)), key(ERASE, icon("backspace"), { "aria-label": words.erase })),
    choice(place, enter),
  );
}

/** `take` sends a message to Python. `pickFile` is called within the tap, as Safari demands. */
export function lobbyScreen(shown, { take, pickFile }) {
  const { title, detail, tabs, columns, keys, news, answers, words } = shown;
  const place = {
    form: shown.page,
    shown: {},
    choose({ name, refusal, command }) {
      leaving = null;
      if (refusal) toast(refusal);
      else if (command) pickFile(shown.endings);
      else take({ tap: name });
    },
    write(key, text) {
      leaving = null;
      drafts.set(key, text);
      take({ write: key, text });
    },
  };
  if (leaving !== null) queueMicrotask(goOn);
  const draw = (part) => (LOBBY_PARTS[part.kind] ?? PARTS[part.kind])(place, part);
  return h(
    "main.lobby",
    { key: shown.page, "--widest": `${shown.widest / 16}rem`, is: { front: !title } },
    title && h("header.row.top", square("arrow-left", words.back, () => take({ back: true })), titled(title, detail, "h1"), shown.tool && choice(place, shown.tool)),
    tabs.length > 0 && h(".pair", choices(place, tabs)),
    keys ? keypad(place, keys, answers[0], words) : h(".columns", { tabindex: 0 }, columns.map((parts) => h(".column", parts.map(draw)))),
    news && h(`.row.news.${news.tone}`, { role: "status" }, icon(news.tone === "good" ? "check-circle" : "warning"), titled(news.text), news.choice && choice(place, news.choice)),
    !keys && answers.length > 0 && h(".pair.foot", choices(place, answers)),
  );
}
