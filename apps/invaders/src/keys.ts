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
    // These four letters have the same places on an English and a French keyboard.
    left2: ["s", "PadLeft"],
    right2: ["f", "PadRight"],
    fire2: ["e", "PadA"],
    beam2: ["d", "PadB"],
    pause: ["Escape", "PadStart"],
    music: ["m", "PadSelect"],
    restart: ["r", "PadStart"],
  },
  labels: () => words().actions,
});
