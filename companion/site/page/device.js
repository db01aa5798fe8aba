// What the site asks of the browser. One that lacks any of it still plays.

let isAwakeWanted = false;
let wakeLock;
let hasAskedToKeep = false;

async function followWish() {
  if (isAwakeWanted && !wakeLock && !document.hidden) {
    wakeLock = navigator.wakeLock?.request("screen");
    const forget = () => (wakeLock = undefined);
    wakeLock?.then((lock) => (lock.onrelease = forget), forget);
  } else if (!isAwakeWanted) wakeLock?.then((lock) => lock.release(), () => {});
}

export function stayAwake(isWanted) {
  isAwakeWanted = isWanted;
  followWish();
}

// The lock goes whenever the page is hidden, and Safari may give it only during a tap.
for (const event of ["visibilitychange", "click"]) document.addEventListener(event, followWish);

/** Some browsers put the question to the user, so it waits for a game. */
export function keepGames() {
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}

/** After Python has come, or its files would be downloaded twice. */
export function keepForOffline() {
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/** The name of the words for Safari's tabs. Only Safari has `standalone`, which is true on the home screen. */
export function safariAdvice() {
  return navigator.standalone === false && (navigator.maxTouchPoints ? "addToHome" : "addToDock");
}

export function download({ name, bytes }) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** To be called during a tap. Any file may be picked: an iPad dims those whose ending it does not know. */
export function pickFile(then) {
  document.querySelector("input[type=file]")?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  input.onchange = () => (input.remove(), input.files[0] && then(input.files[0]));
  // Safari forgets an input that is not in the page.
  document.body.append(input);
  input.click();
}
