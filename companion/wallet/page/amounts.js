// An amount as it is typed: with or without separators of thousands, or as 1.5M and 200k.

const LONGEST = 17;
export const ERASE = "Backspace";

/** Null for what is no amount. */
export function amountOf(typed) {
  const [, whole, part = "", unit] = /^(\d{1,6})(?:[.,](\d*))?([km])$/i.exec(typed) ?? [];
  if (unit) {
    const zeros = /k/i.test(unit) ? 3 : 6;
    return part.length <= zeros ? Number(whole + part.padEnd(zeros, "0")) : null;
  }
  return /^(\d{1,15}|\d{1,3}([,.]\d{3}){1,4})$/.test(typed) ? Number(typed.replace(/\D/g, "")) : null;
}

/** The first digit replaces the `value` that the form suggests, and erasing shortens it. */
export function withKey(typed, key, value) {
  if (key !== ERASE) return (typed + key).replace(/^0+(?=\d)/, "").slice(0, LONGEST);
  return typed || !value ? typed.slice(0, -1) : String(Math.floor(value / 10));
}
