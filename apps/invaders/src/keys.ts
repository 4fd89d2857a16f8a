import { bindingsOf, type KeyTable } from "@gridcade/app-shell";
import type { Action } from "@gridcade/game-invaders/rules";
import type { Bindings } from "@gridcade/render-loop";
import { words } from "./words/index.js";

const DEFAULTS = {
  left: ["ArrowLeft", "PadLeft"],
  right: ["ArrowRight", "PadRight"],
  fire: ["Space", "Pointer", "PadA"],
  beam: ["n", "PadB"],
  pause: ["Escape", "PadStart"],
  music: ["m", "PadSelect"],
  restart: ["r", "PadStart"],
};

export const KEYS: KeyTable<keyof typeof DEFAULTS> = {
  app: "invaders",
  defaults: DEFAULTS,
  labels: () => words().actions,
};

export type MenuAction = "pause" | "music" | "restart";

export function bindings(): { game: Bindings<Action>; menu: Bindings<MenuAction> } {
  const { pause, music, restart, ...game } = bindingsOf(KEYS.app, KEYS.defaults);
  return { game: { ...game, steer: ["Pointer"] }, menu: { pause, music, restart } };
}
