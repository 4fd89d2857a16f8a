import { expect, test } from "vitest";
import { adviceFor, isBinding } from "./binding-names.js";

// From "UI Events KeyboardEvent code Values", then what Firefox and Chrome add to it.
const CODES = `Backquote Backslash BracketLeft BracketRight Comma Digit0 Digit9 Equal IntlBackslash IntlRo IntlYen KeyA
  KeyZ Minus Period Quote Semicolon Slash AltLeft AltRight Backspace CapsLock ContextMenu ControlLeft ControlRight Enter
  MetaLeft MetaRight ShiftLeft ShiftRight Space Tab Convert KanaMode Lang1 Lang5 NonConvert Delete End Help Home Insert
  PageDown PageUp ArrowDown ArrowLeft ArrowRight ArrowUp NumLock Numpad0 Numpad9 NumpadAdd NumpadBackspace NumpadClear
  NumpadClearEntry NumpadComma NumpadDecimal NumpadDivide NumpadEnter NumpadEqual NumpadHash NumpadMemoryAdd
  NumpadMemoryStore NumpadMultiply NumpadParenLeft NumpadStar NumpadSubtract Escape F1 F12 F24 Fn FnLock PrintScreen
  ScrollLock Pause BrowserBack BrowserFavorites Eject LaunchApp1 LaunchMail MediaPlayPause MediaTrackNext Power Sleep
  AudioVolumeDown AudioVolumeMute WakeUp Hyper Super Turbo Abort Resume Suspend Again Copy Cut Find Open Paste Props
  Select Undo Hiragana Katakana Unidentified
  OSLeft OSRight VolumeUp NumpadChangeSign BrightnessUp DisplayToggleIntExt KeyboardLayoutSelect MailReply
  MicrophoneMuteToggle SelectTask ShowAllWindows ZoomToggle`.split(/\s+/);

test("every key's code, character and gamepad button is a binding", () => {
  const names = [...CODES, ..."aZ7,?[é§ßжあ𐐀", "Pointer", "PadA", "PadLS", "PadRight"];
  expect(names.filter((name) => !isBinding(name))).toEqual([]);
});

test.each([
  ["Spcae", "Space"],
  ["space", "Space"],
  [" ", "Space"],
  ["Spacebar", "Space"],
  ["Esc", "Escape"],
  ["Right", "ArrowRight"],
  ["ArowUp", "ArrowUp"],
  ["Shift", "ShiftLeft"],
  ["Keyw", "KeyW"],
  ["digit1", "Digit1"],
  ["f5", "F5"],
  ["Pointr", "Pointer"],
  ["Entar", "Enter"],
])("%j is refused for %s", (wrong, right) => {
  expect(isBinding(wrong)).toBe(false);
  expect(adviceFor(wrong)).toBe(`no key is called "${wrong}"; did you mean "${right}"?`);
});

test.each([
  ["PadZ", "use one of PadA, PadB"],
  ["Jump", "use a code such as"],
  ["", "use a code such as"],
  [undefined, "no key is called"],
])("%j is refused with general advice", (wrong, advice) => {
  expect(isBinding(wrong)).toBe(false);
  expect(adviceFor(wrong)).toContain(advice);
});
