import { defineKeys, type Keys } from "@gridcade/game-kit";
import { app } from "./app.js";
import { words } from "./words/index.js";

/** A chord with Ctrl is fixed, as in any program. The commands that have one start with no key of their own. */
const DEFAULTS = {
  play: ["p"],
  help: ["?"],
  up: ["ArrowUp"],
  down: ["ArrowDown"],
  left: ["ArrowLeft"],
  right: ["ArrowRight"],
  zoomIn: ["+", "="],
  zoomOut: ["-"],
  fit: ["Digit0", "0"],
  remove: ["Delete"],
  save: [],
  undo: [],
  redo: [],

  brush: ["b"],
  eraser: ["e"],
  line: ["l"],
  rectangle: ["r"],
  fill: ["f"],
  eyedropper: ["i"],
  select: ["s"],
  pan: ["h"],
  holdToPan: ["Space"],
  paint: ["Enter"],
  narrower: ["["],
  wider: ["]"],
  grid: ["g"],
  wrap: ["w"],
  reach: ["o"],
  player: ["Digit1", "1"],
  duck: ["Digit2", "2"],
  egg: ["Digit3", "3"],
  incubator: ["Digit4", "4"],
  toggleFill: [],
  goTo: [],

  backUp: ["Backspace"],
  previousSegment: ["PageUp"],
  nextSegment: ["PageDown"],

  // Last, so that a key that someone has already given to another command stays that command's.
  flipAcross: ["x"],
  flipDown: ["y"],
  rotateRight: ["z"],
  rotateLeft: [],
  flipMapAcross: ["m"],
  flipMapDown: ["u"],
  rotateMapLeft: [","],
  rotateMapRight: ["."],
  saveStamp: ["k"],
  linkedMaps: ["n"],
} as const;

export type Action = keyof typeof DEFAULTS;
export const KEYS: Keys<Action> = defineKeys<Action>(app, { defaults: DEFAULTS, labels: () => words().actions });

/** The command that does a turn to the whole map. */
export const MAP_TURNS = {
  flipAcross: "flipMapAcross",
  flipDown: "flipMapDown",
  rotateLeft: "rotateMapLeft",
  rotateRight: "rotateMapRight",
} as const;

export const DIRECTIONS: Partial<Record<Action, { readonly x: number; readonly y: number }>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

type Press = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey">;

/** What a key is bound to. Shift is left to the caller; a chord with Ctrl or Alt is bound to nothing. */
export function actionOf({ key, code, shiftKey, ctrlKey, metaKey, altKey }: Press): Action | undefined {
  // Some keyboards type "[" with AltGr, which is heard as Alt or as Ctrl+Alt.
  if (altKey ? metaKey || !/^[^a-z\d]$/i.test(key) : ctrlKey || metaKey) return undefined;
  const typed = key.length === 1 ? key.toLowerCase() : key;
  // A bare key goes by its place first, since the digits of a French keyboard need Shift.
  const names = altKey ? [typed] : shiftKey ? [typed, code] : [code, typed];
  const bindings = Object.entries(KEYS.bindings());
  return names.flatMap((name) => bindings.find(([, keys]) => keys.includes(name)) ?? [])[0] as Action | undefined;
}

/** What is printed on an action's key, or on those of the four directions. */
export function keyOf(action: Action | "arrows"): string {
  if (action === "arrows") return (["up", "left", "down", "right"] as const).map(keyOf).join(" ");
  return KEYS.label(action);
}

export type KeyOf = typeof keyOf;

/** The field that a key is being typed in, if any. */
export function fieldOf({ target }: Event): HTMLElement | null {
  const fields = "input:not([type=checkbox], [type=radio], [type=range]), textarea, select, [contenteditable]";
  return target instanceof Element ? target.closest(fields) : null;
}

/** Enter and Space belong to the control that has the focus, whatever they are bound to. */
export function pressesControl({ key, target }: KeyboardEvent): boolean {
  return (key === "Enter" || key === " ") && target instanceof Element && target.matches("button, summary, a, input");
}
