/** A key's code, then what it types without Shift and with it: on QWERTY, AZERTY and QWERTZ. */
const PAIRS =
  "Comma,< Period.> Slash/? Semicolon;: Quote'\" BracketLeft[{ BracketRight]} Backslash\\| Minus-_ Equal=+ Backquote`~ " +
  "KeyM,? Comma;. Period:/ Slash!§ Minus)° Quoteù% BracketRight$£ Backslash*µ IntlBackslash<> " +
  "Comma,; Period.: Slash-_ BracketRight+* Backslash#'";
/** What AZERTY types, without Shift, on the keys of 0 to 9. */
const UNDER_DIGITS = "à&é\"'(-è_ç";

/**
 * Gives the other names that a pressed key goes by, the likeliest first. A page cannot ask every browser for the
 * layout, so what each key types without Shift is noted as it is pressed, and guessed until then.
 */
export function createAliases(): (event: KeyboardEvent) => (string | undefined)[] {
  const unshifted = new Map<string, string>();
  return ({ code, key, shiftKey }) => {
    const [, digit, letter] = /^(?:Digit(.)|Key(.))$/.exec(code) ?? [];
    if (!shiftKey) unshifted.set(code, key.toLowerCase());
    const pair = PAIRS.split(" ").find((each) => each.slice(0, -2) === code && each.endsWith(key));
    return [
      unshifted.get(code) ?? (key === digit ? UNDER_DIGITS[Number(digit)] : pair?.at(-2)),
      digit,
      // A Greek or Cyrillic keyboard has the Latin letters printed on it too.
      key >= "\u0370" ? letter?.toLowerCase() : undefined,
      // The key that a Mac calls "delete".
      code === "Backspace" ? "Delete" : undefined,
    ];
  };
}
