import { defineKeys, type Keys } from "@gridcade/game-kit";
import { app } from "./app.js";
import { words } from "./words/index.js";

const DEFAULTS = {
  arrow: ["Digit1", "Numpad1"],
  bomb: ["Digit2", "Numpad2"],
  ice: ["Digit3", "Numpad3"],
  poison: ["Digit4", "Numpad4"],
  meteor: ["Digit5", "Numpad5"],
  frost: ["Digit6", "Numpad6"],
  damage: ["q"],
  rate: ["w"],
  range: ["e"],
  special: ["r"],
  aim: ["t"],
  remove: ["x", "Delete"],
  undo: ["z"],
  wave: ["n"],
  pause: ["Space", "p"],
  speed: ["f"],
  left: ["ArrowLeft"],
  right: ["ArrowRight"],
  up: ["ArrowUp"],
  down: ["ArrowDown"],
  confirm: ["Enter", "NumpadEnter"],
  zoomIn: ["+", "="],
  zoomOut: ["-"],
  fit: ["c"],
  mute: ["m"],
  menu: ["Escape"],
};

export type Action = keyof typeof DEFAULTS;

export const keys: Keys<Action> = defineKeys(app, { defaults: DEFAULTS, labels: () => words().actions });
