// On a phone the banker's keypad lies over the page. A form opens scrolled so that its first rows clear it.

// Room for the players and the usual amounts.
const FIRST_ROWS_PX = 116;

let opened = null;

/** To be called once the page is drawn. */
export function clearTheKeypad() {
  const keypad = document.querySelector(".banker .keypad");
  const form = keypad?.closest(".prompt") ?? null;
  if (form === opened) return;
  opened = form;
  if (!form) return scrollTo(0, 0);
  if (getComputedStyle(keypad).position !== "fixed" || !form.querySelector(".parts button")) return;
  scrollBy(0, Math.max(0, form.getBoundingClientRect().top + FIRST_ROWS_PX - keypad.getBoundingClientRect().top));
}
