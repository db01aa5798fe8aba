// Lines that a player puts together. The server says what each would do, before it is sent.

import { h } from "./dom.js";
import { callUntilAnswered } from "./link.js";
import { action, toggle } from "./parts.js";
import { change, draft, store } from "./store.js";

const MOST_TOGGLES = 9;

/** The server's button for a line. The last one stands in, unusable, until it comes. */
export function preview(name, line) {
  const kept = draft(`${name} preview`);
  const wanted = `${store.view.revision} ${store.language} ${line}`;
  if (kept.wanted !== wanted) {
    kept.wanted = wanted;
    callUntilAnswered("/api/preview", { line }).then(({ body }) => {
      if (kept.wanted !== wanted) return;
      Object.assign(kept, { line, button: { refusal: body.refused, ...body } });
      change();
    });
  }
  return { ...kept.button, isStale: kept.line !== line };
}

export function sendButton(name, button, label, done) {
  const shown = { ...button, label: button.label ?? label };
  const forget = () => {
    delete store.drafts[name];
    delete store.drafts[`${name} preview`];
    done?.();
  };
  return [
    action(shown, { main: true, key: name, done: forget }),
    button.label && button.refusal && h("p.why", button.refusal),
  ];
}

/** Amounts are typed with or without separators of thousands. Anything else is no amount. */
export function digits(text = "") {
  const typed = text.trim();
  return /^(\d+|\d{1,3}([ ,.]\d{3})+)$/.test(typed) ? typed.replace(/\D/g, "") : "";
}

export function amountField(label, values, name) {
  const oninput = ({ target }) => {
    values[name] = target.value;
    change();
  };
  const props = { inputmode: "numeric", autocomplete: "off", maxlength: 17, placeholder: "0" };
  return h("label.field", h("span.soft", label), h("input", { ...props, value: values[name], oninput }));
}

export function choiceField({ label, options }, values, name) {
  const choose = (value) => {
    values[name] = value;
    change();
  };
  if (options.length <= MOST_TOGGLES) {
    const one = ([value, text]) => toggle(values[name] === value, () => choose(value), text);
    return h(".field", { role: "group", "aria-label": label }, h("span.soft", label), h(".toggles", options.map(one)));
  }
  const all = [["", store.words.choose], ...options].map(([value, text]) => h("option", { value }, text));
  const onchange = ({ target }) => choose(target.value);
  return h("label.field", h("span.soft", label), h("select", { value: values[name], onchange }, all));
}

export function form(name, { start, title, fields }, done) {
  const values = draft(name);
  const filled = fields.map((field, place) => (field.options ? values[place] : digits(values[place])));
  const missing = filled.findIndex((value) => !value);
  const why = values[missing] ? store.words.wholeNumber : store.words.fillIn;
  const button = missing < 0 ? preview(name, [start, ...filled].join(" ")) : { refusal: why };
  return h(
    ".stack",
    { key: name },
    fields.map((field, place) =>
      field.options ? choiceField(field, values, place) : amountField(field.label, values, place),
    ),
    sendButton(name, button, title, done),
  );
}
