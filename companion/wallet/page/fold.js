// A form opens at its top. On a phone the banker's keypad lies over the page, so the first rows are scrolled clear of it.

// Room for the players and the usual amounts.
const FIRST_ROWS_PX = 116;

let shown;
let opened = null;

/** To be called once the page is drawn. */
export function scrollToForm(number) {
  if (shown !== (shown = number)) document.querySelector(".banker .body")?.scrollTo(0, 0);
  const keypad = document.querySelector(".banker .keypad");
  const form = keypad?.closest(".prompt") ?? null;
  if (form === opened) return;
  opened = form;
  if (!form) return scrollTo(0, 0);
  if (getComputedStyle(keypad).position !== "fixed" || !form.querySelector(".parts button")) return;
  scrollBy(0, Math.max(0, form.getBoundingClientRect().top + FIRST_ROWS_PX - keypad.getBoundingClientRect().top));
}
