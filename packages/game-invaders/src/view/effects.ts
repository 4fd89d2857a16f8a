import { createParticles, type Surface } from "@gridcade/render-loop";
import type { FoeKind } from "../rules/arcade/numbers.js";
import type { GameEvent } from "../rules/events.js";
import { createLabels } from "./labels.js";

const BLAST = [0, 1, 2, 3, 4, 5].map((frame) => `blast-${frame}`);
/** By the colour of each. */
const SCRAP: Readonly<Record<FoeKind, string>> = {
  manta: "0",
  medusa: "1",
  reaper: "2",
  pod: "deserter",
  lancer: "0",
  bulwark: "1",
  deserter: "deserter",
  courier: "2",
  boss: "0",
};

/** What an event leaves in the sky for a moment. It is no part of the game's state. */
interface Effects {
  /** `calm` leaves out the debris. */
  add(event: GameEvent, calm: boolean): void;
  draw(surface: Surface): void;
}

export function createEffects(): Effects {
  const particles = createParticles();
  const labels = createLabels();

  /** Fireballs along the mothership, each slower than the last, inside a shock wave. */
  function wreck(x: number, y: number, blasts: number, seconds: number): void {
    for (let blast = 1; blast <= blasts; blast++) {
      const at = { x: x + 100 * Math.sin(blast * 2.4), y: y + 24 * Math.cos(blast * 1.7) };
      particles.burst({ ...at, sprite: BLAST, life: 0.3 + (seconds * blast) / blasts, size: 1.2 + blast / 8 });
    }
    particles.burst({ x, y, sprite: "ring", life: seconds / 2, size: 1, endSize: blasts + 2 });
  }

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
        labels.points(event, event.points);
      } else if (type === "downed") {
        const isBoss = event.kind === "boss";
        particles.burst({ x, y, sprite: BLAST, life: 0.36, size: event.close ? 1.4 : 1.1 });
        debris(4, 150, "spark");
        debris(isBoss ? 60 : 6, isBoss ? 420 : 130, `scrap-${SCRAP[event.kind]}`);
        if (event.close) ring(0.3, 1.5);
        if (isBoss) wreck(x, y, 14, 1.8);
        labels.points(event, event.points, event.close || isBoss);
      } else if (type === "perfect") {
        labels.points({ x, y: y + 30 }, event.points, true);
      } else if (type === "boss-broken") {
        wreck(x, y, 4, 0.7);
        debris(30, 300, "scrap-0");
      } else if (type === "struck") {
        particles.burst({ x, y, sprite: "muzzle", life: 0.12, size: 1.7, endSize: 0.6 });
        debris(2, 140, "spark");
      } else if (type === "grazed") {
        particles.burst({ x, y, sprite: "muzzle", life: 0.25, size: 1.5, endSize: 0.4 });
        ring(0.2, 0.7);
      } else if (type === "erased") {
        particles.burst({ x, y, sprite: "spark", life: 0.3, size: 1.8, endSize: 0.4 });
      } else if (type === "combo-up" || type === "combo-lost") {
        labels.multiplier(event, type === "combo-up" ? event.multiplier : 1);
      } else if (type === "ship-lost") {
        particles.burst({ x, y, sprite: BLAST, life: 0.7, size: 2.2 });
        debris(26, 240, "scrap-ship");
        ring(0.4, 3.5);
      } else if (type === "ejected") {
        debris(3, 50, "spark");
      } else if (type === "ship-returned") {
        ring(2.5, 0.6);
      } else if (type === "caught-life" || type === "caught-beam" || type === "armed") {
        ring(0.3, 1.6);
      }
    },

    draw(surface) {
      particles.draw(surface);
      labels.draw(surface);
    },
  };
}
