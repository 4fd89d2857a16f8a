const each = (start: string, ends: string): string[] => ends.split(" ").map((end) => start + end);

/** In the order of the standard mapping. */
export const PAD_BUTTONS = /* @__PURE__ */ each("Pad", "A B X Y L R LT RT Select Start LS RS Up Down Left Right");

/** Every `KeyboardEvent.code` that is in no family. The likeliest come first, as the first that fits is suggested. */
const CODES =
  "ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Tab Backspace Delete ShiftLeft ShiftRight ControlLeft " +
  "ControlRight AltLeft AltRight MetaLeft MetaRight OSLeft OSRight Home End PageUp PageDown Insert Backquote " +
  "Backslash BracketLeft BracketRight Comma Equal Minus Period Quote Semicolon Slash CapsLock NumLock ScrollLock " +
  "ContextMenu Pause PrintScreen NumpadEnter NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal " +
  "NumpadComma NumpadEqual NumpadBackspace NumpadHash NumpadStar Fn FnLock Help Convert NonConvert KanaMode Hiragana " +
  "Katakana Eject Power Sleep WakeUp Hyper Super Turbo Abort Resume Suspend Again Copy Cut Find Open Paste Props " +
  "Select SelectTask ShowAllWindows Undo Unidentified";
const FAMILIES =
  /^(?:Key[A-Z]|(?:Digit|Numpad|Lang)\d|F[1-9]\d?|Numpad(?:Clear|Change|Memory|Paren)\w*|(?:Intl|Browser|Media|Launch|Mail|(?:Audio)?Volume|Brightness|Keyboard)[A-Z]\w+|\w+Toggle\w*)$/;

const names = (): string[] => [...CODES.split(" "), "Pointer", "PointerUp", ...PAD_BUTTONS];

/** Whether a name is one that `createInput` takes. */
export function isBinding(name: string): boolean {
  return /^\S$/u.test(name) || FAMILIES.test(name) || names().includes(name);
}

/** How many letters one word has and the other lacks, in any order. */
function lettersApart(one: string, other: string): number {
  const rest = [...one].reduce((left, letter) => left.replace(letter, ""), other);
  return one.length - other.length + 2 * rest.length;
}

/** Says what to write in place of a name that is no binding. */
export function adviceFor(wrong: string): string {
  const typed = wrong === " " ? "space" : String(wrong).toLowerCase();
  if (typed.startsWith("pad")) return `no gamepad button is called "${wrong}"; use one of ${PAD_BUTTONS.join(", ")}`;
  const last = typed.slice(-1).toUpperCase();
  const known = [...names(), `Key${last}`, `Digit${last}`, `Numpad${last}`, typed.toUpperCase()].filter(isBinding);
  const fits: ((name: string) => boolean)[] = [
    (name) => name === typed,
    (name) => typed !== "" && (name.includes(typed) || typed.startsWith(name)),
    (name) => lettersApart(typed, name) < 2,
    (name) => name[0] === typed[0] && lettersApart(typed, name) < 3,
  ];
  const [near] = fits.flatMap((fit) => known.filter((name) => fit(name.toLowerCase())));
  const advice = near ? `did you mean "${near}"?` : 'use a code such as "ArrowLeft" or "Space", or one character';
  return `no key is called "${wrong}"; ${advice}`;
}
