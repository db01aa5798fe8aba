// The browser's Back closes what is open, one thing at a time, before it leaves the page.
// Browsers skip entries that were added with no tap, so each is added when its panel opens, not after a Back.

const opened = location.hash;
// The number of our entries beneath the present one. Those of panels closed by a tap are left over.
const entries = () => Number(history.state) || 0;
let before = entries();
let isGoingBack = false;

export function keepEntries(depth, isBehind) {
  isGoingBack &&= isBehind;
  while (!isGoingBack && entries() < depth) history.pushState((before = entries() + 1), "");
}

export function catchBack(depth, goBack) {
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => {
    if (location.hash !== opened) return location.reload();
    const isBack = entries() < before;
    before = entries();
    if (!isBack) return;
    isGoingBack = true;
    depth() ? goBack() : history.back();
  });
}
