import { defineKeys } from "@gridcade/game-kit";
import { app } from "./app.js";
import { words } from "./words/index.js";

export const keys = defineKeys(app, {
  defaults: {
    up: ["ArrowUp", "KeyW", "PadUp"],
    down: ["ArrowDown", "KeyS", "PadDown"],
    left: ["ArrowLeft", "KeyA", "PadLeft"],
    right: ["ArrowRight", "KeyD", "PadRight"],
    act: ["Space", "Enter", "PadA"],
    map: ["m"],
    speed: ["f", "PadR"],
    menu: ["Escape"],
  },
  labels: () => words().actions,
});
