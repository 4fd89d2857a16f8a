import { createRandom, nextFloat } from "@gridcade/random";
import type { Surface } from "./surface.js";

/** Particles that start together from one point, in world units. */
export interface Burst {
  readonly x: number;
  readonly y: number;
  /** A sprite, or the frames of an animation that lasts the particle's life. Without it, squares of `color`. */
  readonly sprite?: string | readonly string[];
  /** In place of a sprite, such as a score that floats up. It is `size` high, in `color`. */
  readonly text?: string;
  /** Of squares and text; it tints a sprite. */
  readonly color?: string;
  /** 1 by default. */
  readonly count?: number;
  /** In seconds; 0.5 by default. */
  readonly life?: number;
  /** Units a second, at most; each particle takes its own. */
  readonly speed?: number;
  /** The heading, in radians, and the width of the fan around it. By default, every way. */
  readonly angle?: number;
  readonly spread?: number;
  /** Units a second squared, downward. */
  readonly gravity?: number;
  /** A sprite's scale or a square's side, at birth and at death. */
  readonly size?: number;
  readonly endSize?: number;
  /** Radians a second, at most. */
  readonly spin?: number;
  readonly flip?: boolean;
}

/** Short-lived effects, which age by the time of the surface that draws them. */
export interface Particles {
  burst(burst: Burst): void;
  /** Draws on the current layer, through the current camera. */
  draw(surface: Surface): void;
  clear(): void;
}

interface Particle {
  readonly burst: Burst;
  readonly speedX: number;
  readonly speedY: number;
  readonly spin: number;
  /** Set by the first frame that draws it. */
  born?: number;
}

const FADE_FROM = 0.65;

/**
 * Effects that live outside the game's state, on a random stream of their own: drawing never changes a game. Past
 * `limit` live particles, new ones are dropped.
 */
export function createParticles({ limit = 1000 }: { readonly limit?: number } = {}): Particles {
  const random = createRandom("particles");
  const live: Particle[] = [];
  return {
    burst(burst) {
      const { count = 1, speed = 0, angle = 0, spread = 2 * Math.PI, spin = 0 } = burst;
      for (let made = 0; made < count && live.length < limit; made++) {
        const heading = angle + spread * nextFloat(random, -0.5, 0.5);
        const pace = speed * nextFloat(random, 0.4, 1);
        const speedX = Math.cos(heading) * pace;
        live.push({ burst, speedX, speedY: Math.sin(heading) * pace, spin: nextFloat(random, -spin, spin) });
      }
    },
    draw(surface) {
      let kept = 0;
      for (const particle of live) {
        particle.born ??= surface.time;
        const age = surface.time - particle.born;
        const { sprite, color = "#fff", life = 0.5, gravity = 0, size = 1, endSize = size, flip } = particle.burst;
        // A negative age follows a rewind.
        if (age < 0 || age >= life) continue;
        live[kept++] = particle;
        const progress = age / life;
        const x = particle.burst.x + particle.speedX * age;
        const y = particle.burst.y + (particle.speedY + (gravity * age) / 2) * age;
        const scale = size + (endSize - size) * progress;
        const alpha = Math.min(1, (1 - progress) / (1 - FADE_FROM));
        const name = typeof sprite === "object" ? sprite[Math.floor(progress * sprite.length)] : sprite;
        if (name)
          surface.sprite(name, x, y, { scale, alpha, flip, rotation: particle.spin * age, tint: particle.burst.color });
        else if (particle.burst.text !== undefined)
          surface.text(particle.burst.text, x, y, { size: scale, color, alpha, align: "center", outline: "#000" });
        else surface.rect(x - scale / 2, y - scale / 2, scale, scale, color, { alpha });
      }
      live.length = kept;
    },
    clear() {
      live.length = 0;
    },
  };
}
