// Text that would be cut off, or broken inside a word, is made smaller.

const FITTED = ".fits, .party > b, .television .foot, .television .panel .titled > *, .button, .toggle, .summons, nav button";
const SMALLEST = 0.4;
const STEP = 0.93;

const overflows = (node) => node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 1;
const spills = (node) => overflows(node) || [...node.querySelectorAll(".label, .titled, .name")].some((part) => part.scrollWidth > part.clientWidth + 1);
const contents = (node) => `${node.clientWidth} ${node.clientHeight} ${node.textContent}`;

/** `afresh` after a change that the text and its room do not show, such as a font that has loaded. */
export function fitText(afresh = false) {
  const changed = [...document.querySelectorAll(FITTED)].filter((node) => afresh || node.fitted !== contents(node));
  for (const node of changed) node.style.removeProperty("font-size");
  let spilling = changed.filter(spills).map((node) => [node, parseFloat(getComputedStyle(node).fontSize), Math.min(STEP, (node.clientWidth - 2) / node.scrollWidth)]);
  // All take each step together, since a step costs a layout.
  while (spilling.length) {
    for (const [node, size, scale] of spilling) node.style.fontSize = `${size * Math.max(scale, SMALLEST)}px`;
    spilling = spilling.filter(([node, , scale]) => scale * STEP > SMALLEST && spills(node)).map(([node, size, scale]) => [node, size, scale * STEP]);
  }
  for (const node of changed) node.fitted = contents(node);
}
