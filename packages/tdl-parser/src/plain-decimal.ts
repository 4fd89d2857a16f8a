const PLAIN = /^(?:0|[1-9]\d*)(?:\.\d*[1-9])?$/;

/**
 * A delay with no sign, spare zero or exponent: the original game reads none. A number gives the shortest digits that
 * read back as it, and a typed one keeps all of its own.
 */
export function plainDecimal(delay: number | string): string {
  const typed = String(delay);
  if (PLAIN.test(typed)) return typed;
  const [mantissa = "", exponent = "0"] = typed.replace(/^[+-]/, "").split(/e/i);
  const [whole = "", fraction = ""] = mantissa.split(".");
  const all = whole + fraction;
  const first = all.search(/[1-9]/);
  if (first < 0) return "0";
  // Too small for a number to hold, so its zeros have no bound.
  if (Number(typed) === 0) return typed;
  let end = all.length;
  while (all[end - 1] === "0") end--;
  const digits = all.slice(first, end);
  const point = whole.length - first + Number(exponent);
  if (point <= 0) return `0.${"0".repeat(-point)}${digits}`;
  return point < digits.length ? `${digits.slice(0, point)}.${digits.slice(point)}` : digits.padEnd(point, "0");
}
