import { expect, test } from "vitest";
import { actionOf } from "./keys.js";

test.each([
  ["a letter goes by what is printed on it", { key: "w", code: "KeyZ" }, "wrap"],
  ["Shift does not change a letter", { key: "B", code: "KeyB", shiftKey: true }, "brush"],
  ["a French digit needs no Shift", { key: "&", code: "Digit1" }, "player"],
  ["a German = is not the 0 under it", { key: "=", code: "Digit0", shiftKey: true }, "zoomIn"],
  ["AltGr types a bracket", { key: "[", code: "Digit5", ctrlKey: true, altKey: true }, "narrower"],
  ["the number pad has Enter too", { key: "Enter", code: "NumpadEnter" }, "paint"],
  ["Ctrl+0 is the browser's", { key: "0", code: "Digit0", ctrlKey: true }, undefined],
  ["Alt+Left is the browser's", { key: "ArrowLeft", code: "ArrowLeft", altKey: true }, undefined],
])("%s", (_, press, action) => {
  expect(actionOf(press)).toBe(action);
});
