import { bindingsOf, type KeyTable } from "@gridcade/app-shell";
import type { Bindings } from "@gridcade/render-loop";
import { words } from "./words/index.js";

const DEFAULTS = {
  up: ["ArrowUp", "KeyW", "PadUp"],
  down: ["ArrowDown", "KeyS", "PadDown"],
  left: ["ArrowLeft", "KeyA", "PadLeft"],
  right: ["ArrowRight", "KeyD", "PadRight"],
  act: ["Space", "Enter", "PadA"],
  map: ["m"],
  speed: ["f", "PadR"],
  menu: ["Escape"],
};

export const KEYS: KeyTable<keyof typeof DEFAULTS> = {
  app: "egg-hunter",
  defaults: DEFAULTS,
  labels: () => words().actions,
};

export function bindings(): {
  game: Bindings<"up" | "down" | "left" | "right" | "act">;
  menu: Bindings<"map" | "speed" | "menu">;
} {
  const { map, speed, menu, ...game } = bindingsOf(KEYS.app, KEYS.defaults);
  return { game, menu: { map, speed, menu } };
}
