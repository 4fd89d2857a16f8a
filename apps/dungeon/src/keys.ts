import { bindingsOf, type KeyTable } from "@gridcade/app-shell";
import type { Bindings } from "@gridcade/render-loop";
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
  discard: ["Delete", "PadB"],
  overview: ["m", "PadY"],
  pause: ["Escape", "PadStart"],
};

export type Action = keyof typeof DEFAULTS;

export const KEYS: KeyTable<Action> = { app: "dungeon", defaults: DEFAULTS, labels: () => words().actions };

export function bindings(): Bindings<Action> {
  return bindingsOf(KEYS.app, KEYS.defaults);
}
