// Elements from plain descriptions, changed in place so that typing and scrolling outlive a push.
// Text only ever becomes text nodes.

import { settle } from "./guard.js";

// For this page's own use; the others become attributes.
const UNWRITTEN = new Set(["is", "key", "form", "acts", "revision", "types", "repeats", "pinned", "place"]);
const selectors = new Map();

/** h("button.main", {onclick}, "Buy"). An element whose `key` changes is replaced, not changed. */
export function h(selector, ...rest) {
  const { tag, classes } = selectors.get(selector) ?? read(selector);
  const hasProps = rest[0]?.constructor === Object && !rest[0].children;
  const props = { ...(hasProps && rest.shift()) };
  let all = classes;
  for (const name in props.is) if (props.is[name]) all = all ? `${all} ${name}` : name;
  props.class = all || null;
  return { tag, props, children: flatten(rest, []) };
}

function read(selector) {
  const [tag, ...classes] = selector.split(".");
  return selectors.set(selector, { tag: tag || "div", classes: classes.join(" ") }).get(selector);
}

/** What is left out keeps its place, so that its neighbours stay the same elements. `flat` is far slower. */
function flatten(children, flat) {
  for (const child of children) Array.isArray(child) ? flatten(child, flat) : flat.push(child || "");
  return flat;
}

export function patch(parent, children) {
  let node = parent.firstChild;
  for (const wanted of children) {
    // A new one is filled before it joins the page, which then has only one change to follow.
    const drawn = node && fits(node, wanted) ? node : create(wanted);
    if (wanted.tag) update(drawn, wanted);
    else if (drawn.data !== wanted) drawn.data = wanted;
    if (drawn !== node) node ? node.replaceWith(drawn) : parent.append(drawn);
    node = drawn.nextSibling;
  }
  while (node?.nextSibling) node.nextSibling.remove();
  node?.remove();
}

function fits(node, wanted) {
  return node.localName === wanted.tag && node.props?.key === wanted.props?.key;
}

function create({ tag }) {
  if (!tag) return document.createTextNode("");
  if (tag === "svg" || tag === "use") return document.createElementNS("http://www.w3.org/2000/svg", tag);
  return document.createElement(tag);
}

/** A button that serves another form is a new one to fingers and keys. To make it anew would cost its styles and layout. */
function renew(node, { acts, types }) {
  if (acts || types) settle(node);
  if (node === document.activeElement) node.blur();
}

function update(node, { props, children }) {
  const before = node.props ?? {};
  if (!node.props || props.form !== before.form) renew(node, props);
  node.props = props;
  // The game has changed what this button does, which a finger already on its way does not know.
  if (props.acts !== before.acts && props.revision !== before.revision && !props.repeats) settle(node);
  patch(node, children);
  for (const name in before) if (!(name in props)) write(node, name, undefined);
  for (const name in props) if (props[name] !== before[name] || name === "value") write(node, name, props[name]);
}

function write(node, name, value) {
  if (UNWRITTEN.has(name)) return;
  if (name === "value") {
    if (node.value !== (value ?? "")) node.value = value ?? "";
  } else if (name.startsWith("on")) node[name] = value ?? null;
  else if (name.startsWith("--")) node.style.setProperty(name, value ?? "");
  else if (value == null) node.removeAttribute(name);
  else node.setAttribute(name, value);
}
