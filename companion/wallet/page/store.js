// All that the page knows. `view` is the server's; the rest is this phone's own.

export const store = {
  token: "",
  language: "",
  languages: {},
  words: {},
  view: null,
  link: "joining", // then "linked", "lost" or "seatless"
  sending: false,
  asking: 0, // prompts that are on their way
  awaited: 0, // the revision that our last tap led to
  toast: "",
  tab: "wallet",
  openSpace: null,
  places: {}, // what is open, by its root
  offered: {}, // the path to each offer that was made here, to change it by
  showsBoard: false, // in place of the banker's basket
  history: null,
  historyCount: 50,
};

let prepare, draw;

/** What `preparing` changes is in the drawing that follows it. */
export function drawWith(preparing, drawing) {
  [prepare, draw] = [preparing, drawing];
}

let isDrawing = false;
let isDrawn = true;

/** A change that is made while drawing is drawn next. */
export function change(changes = {}) {
  Object.assign(store, changes);
  isDrawn = false;
  if (isDrawing) return;
  isDrawing = true;
  try {
    while (!isDrawn) {
      prepare();
      isDrawn = true;
      draw();
    }
  } finally {
    isDrawing = false;
  }
}

/** Changes that are made while it is held are drawn with the first one after. */
export function holdDrawing(isHeld) {
  isDrawing = isHeld;
}

let toastTimer;

export function toast(text) {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => change({ toast: "" }), 4500);
  change({ toast: text });
}

// Private browsing may forbid storage; the page works without it.
export function recall(name) {
  try {
    return localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {}
}
