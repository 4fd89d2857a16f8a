import { defineKeys } from "@gridcade/game-kit";
import { app } from "./app.js";
import { words } from "./words/index.js";

const DEFAULTS = {
  left: ["ArrowLeft", "PadLeft"],
  right: ["ArrowRight", "PadRight"],
  up: ["ArrowUp", "PadUp"],
  down: ["ArrowDown", "PadDown"],
  act: ["Space", "PadA"],
  next: ["n", "PadR"],
  cycle: ["c", "PadL"],
  all: ["a", "PadX"],
  explore: ["e", "PadRT"],
  waste: ["x"],
  stairs: ["g"],
  reroll: ["r", "PadB"],
  swap: ["s", "PadLT"],
  bank: ["b", "PadSelect"],
  knock: ["k", "PadRT"],
  discard: ["Delete", "Backspace", "PadB"],
  overview: ["m", "PadY"],
  pause: ["Escape", "PadStart"],
};

export type Action = keyof typeof DEFAULTS;

export const keys = defineKeys<Action>(app, { defaults: DEFAULTS, labels: () => words().actions });
