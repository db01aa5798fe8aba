// Elements from plain descriptions, changed in place so that typing and scrolling outlive a push.
// Text only ever becomes text nodes.

import { settle } from "./guard.js";

// For this page's own use; the others become attributes.
const UNWRITTEN = ["key", "acts", "revision", "types", "repeats", "pinned", "place"];

/** h("button.main", {onclick}, "Buy"). An element whose `key` changes is replaced, not changed. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const hasProps = rest[0]?.constructor === Object && !rest[0].children;
  const { is = {}, ...props } = hasProps ? rest.shift() : {};
  props.class = [...classes, ...Object.keys(is).filter((name) => is[name])].join(" ") || null;
  // What is left out keeps its place, so that its neighbours stay the same elements.
  const children = rest.flat(Infinity).map((child) => child || "");
  return { tag: tag || "div", props, children };
}

export function patch(parent, children) {
  children.forEach((wanted, place) => {
    let node = parent.childNodes[place];
    if (!node || !fits(node, wanted)) {
      const fresh = create(wanted);
      node ? node.replaceWith(fresh) : parent.append(fresh);
      node = fresh;
    }
    if (wanted.tag) update(node, wanted);
    else if (node.data !== wanted) node.data = wanted;
  });
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

function fits(node, wanted) {
  return node.localName === wanted.tag && node.props?.key === wanted.props?.key;
}

function create({ tag, props }) {
  if (!tag) return document.createTextNode("");
  if (tag === "svg" || tag === "use") return document.createElementNS("http://www.w3.org/2000/svg", tag);
  const node = document.createElement(tag);
  if (props.acts || props.types) settle(node);
  return node;
}

function update(node, { props, children }) {
  const before = node.props ?? {};
  node.props = props;
  // The game has changed what this button does, which a finger already on its way does not know.
  if (props.acts !== before.acts && props.revision !== before.revision && !props.repeats) settle(node);
  patch(node, children);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (UNWRITTEN.includes(name)) continue;
    if (name === "value") {
      if (node.value !== (value ?? "")) node.value = value ?? "";
    } else if (value === before[name]) continue;
    else if (name.startsWith("on")) node[name] = value ?? null;
    else if (name.startsWith("--")) node.style.setProperty(name, value ?? "");
    else if (value == null) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
}
