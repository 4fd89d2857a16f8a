import { signal } from "@preact/signals";
import { useMusic } from "../music.js";

/** Long enough for a press on Play to have left the title. */
const DELAY_MS = 500;

const pressed = signal(false);
for (const type of ["click", "keyup"])
  addEventListener(type, () => setTimeout(() => (pressed.value = true), DELAY_MS), { once: true, capture: true });

/** A browser plays nothing before a key or a touch, so the track is not fetched until one has come. */
export function useTitleMusic(): void {
  useMusic(undefined, pressed.value);
}
