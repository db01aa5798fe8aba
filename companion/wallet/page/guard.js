// Keeps a tap from landing on what it was not meant for.

// A second tap on one spot is ignored for this long, counted from the answer to the first.
const SECOND_TAP_MS = 900;
const SAME_SPOT_PX = 48;
// A finger that was already on its way meant what stood here before.
const SETTLE_MS = 400;

let last = { at: -Infinity };

export function settle(node) {
  if (node) node.cameAt = performance.now();
}

/** Nothing is on its way any more. */
export function answered() {
  if (last.isOpen) Object.assign(last, { isOpen: false, at: performance.now() });
}

const sinceAnswer = () => (last.isOpen ? 0 : performance.now() - last.at);

/** Whether an Enter counts. */
export function admitsKey() {
  if (last.isKey && sinceAnswer() < SECOND_TAP_MS) return false;
  last = { isKey: true, isOpen: true };
  return true;
}

/** What is `pinned` stays where it is, however the page around it changes. */
function isSettling(node) {
  return Boolean(node) && (performance.now() - node.cameAt < SETTLE_MS || (!node.props?.pinned && isSettling(node.parentNode)));
}

function isSecondTap(button, x, y) {
  const { acts, repeats, types, form } = button.props;
  const seen = last.places?.get(button);
  const was = seen?.form === form && seen?.place;
  if (was && button === last.button) return !repeats && sinceAnswer() < SECOND_TAP_MS;
  if (was && x >= was.left && x <= was.right && y >= was.top && y <= was.bottom) return false;
  // It has come under the finger. To swallow a digit or a player that was meant would change the payment.
  const isNear = Math.hypot(x - last.x, y - last.y) < (acts ? SAME_SPOT_PX : SAME_SPOT_PX / 2);
  return isNear && (types ? isSettling(button) : sinceAnswer() < SECOND_TAP_MS);
}

function admits({ target, clientX: x, clientY: y, pointerType }) {
  const button = target.closest("button");
  if (!button) return true;
  if (isSecondTap(button, x, y) || (button.props.acts && isSettling(button))) return false;
  const places = new Map([...document.querySelectorAll("button")].map((each) => [each, { place: each.getBoundingClientRect(), form: each.props.form }]));
  last = { button, x, y, places, isOpen: true };
  // Taking away a button that has the focus makes Chromium lay out the half-drawn page.
  if (button.props.acts && pointerType === "touch") button.blur();
  return true;
}

/** `redraw` follows every tap, so that one which asks nothing is `answered` too. */
export function guardTaps(redraw) {
  addEventListener("click", (tap) => admits(tap) || tap.stopPropagation(), true);
  addEventListener("click", redraw);
}
