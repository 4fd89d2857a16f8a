import { defineKeys } from "@gridcade/game-kit";
import { app } from "./app.js";
import { words } from "./words/index.js";

export const keys = defineKeys(app, {
  defaults: {
    left: ["ArrowLeft", "PadLeft"],
    right: ["ArrowRight", "PadRight"],
    steer: ["Pointer"],
    fire: ["Space", "Pointer", "PadA"],
    beam: ["n", "PadB"],
    pause: ["Escape", "PadStart"],
    music: ["m", "PadSelect"],
    restart: ["r", "PadStart"],
  },
  labels: () => words().actions,
});
