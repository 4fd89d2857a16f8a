import { createParticles, type Surface } from "@gridcade/render-loop";
import type { GameEvent } from "../rules/events.js";
import { BACKGROUND } from "./backdrop.js";

const BLAST = [0, 1, 2, 3, 4, 5].map((frame) => `blast-${frame}`);
const POINTS = { size: 13, color: "#fff4b8", outline: BACKGROUND, font: "Fredoka, sans-serif" };
const POINTS_SECONDS = 0.8;

/** What an event leaves in the sky for a moment. It is no part of the game's state. */
interface Effects {
  /** `calm` leaves out the debris. */
  add(event: GameEvent, calm: boolean): void;
  draw(surface: Surface): void;
}

export function createEffects(): Effects {
  const particles = createParticles();
  let gains: { x: number; y: number; points: number; born?: number }[] = [];

  return {
    add(event, calm) {
      const { type, x, y } = event;
      const debris = (count: number, speed: number, sprite: string): void => {
        if (!calm) particles.burst({ x, y, sprite, count, speed, life: 0.6, spin: 9 });
      };
      const ring = (size: number, endSize: number): void =>
        particles.burst({ x, y, sprite: "ring", life: 0.4, size, endSize });
      if (type === "killed") {
        particles.burst({ x, y, sprite: BLAST, life: 0.36 });
        debris(4, 130, "spark");
        debris(5, 110, `scrap-${event.kind === "invader" ? event.look : "deserter"}`);
        gains.push({ x, y, points: event.points });
      } else if (type === "ship-lost") {
        particles.burst({ x, y, sprite: BLAST, life: 0.7, size: 2.2 });
        debris(26, 240, "scrap-ship");
        ring(0.4, 3.5);
      } else if (type === "ejected") {
        debris(3, 50, "spark");
      } else if (type === "ship-returned") {
        ring(2.5, 0.6);
      } else if (type === "caught-life" || type === "caught-beam") {
        ring(0.3, 1.6);
      }
    },

    draw(surface) {
      gains = gains.filter((gain) => {
        gain.born ??= surface.time;
        const progress = (surface.time - gain.born) / POINTS_SECONDS;
        // It is negative after a rewind.
        if (progress < 0 || progress >= 1) return false;
        const alpha = Math.min(1, 3 * progress, 3 * (1 - progress));
        surface.text(`+${gain.points}`, gain.x, gain.y - 14 * progress, { ...POINTS, align: "center", alpha });
        return true;
      });
      particles.draw(surface);
    },
  };
}
