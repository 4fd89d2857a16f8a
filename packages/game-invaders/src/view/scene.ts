import { animationFrame, createParticles, type Draw, lerp, type Surface } from "@gridcade/render-loop";
import { type Body, type GameEvent, isFlying, type State } from "../rules/state.js";
import { drawBackdrop } from "./backdrop.js";

const BLAST = [0, 1, 2, 3, 4, 5].map((frame) => `blast-${frame}`);
const SHAKES: Partial<Record<GameEvent["type"], number>> = { killed: 1.5, beam: 6, "ship-lost": 12 };
const SHAKE_FADE_PER_SECOND = 26;

export interface Scene {
  /** Reduced motion: no shake, debris or drifting stars. */
  calm: boolean;
  readonly draw: Draw<State>;
  onEvent(event: GameEvent): void;
}

export function createScene(): Scene {
  const particles = createParticles();
  let shake = 0;
  let drawnAt = 0;

  const scene: Scene = {
    calm: false,
    draw(surface, state, fraction) {
      const { time, width, height } = surface;
      shake = scene.calm ? 0 : Math.max(0, shake - Math.abs(time - drawnAt) * SHAKE_FADE_PER_SECOND);
      drawnAt = time;
      drawBackdrop(surface, scene.calm ? 0 : time);
      surface.camera({
        x: width / 2 + shake * Math.sin(time * 83),
        y: height / 2 + shake * Math.cos(time * 61),
        zoom: 1,
      });

      const centre = (body: Body): [number, number] => [
        lerp(body.previousX, body.x, fraction) + body.width / 2,
        lerp(body.previousY, body.y, fraction) + body.height / 2,
      ];
      for (const bonus of state.bonuses)
        surface.sprite(`bonus-${bonus.kind}`, ...centre(bonus), { scale: 1.1 + 0.1 * Math.sin(time * 7) });
      for (const enemy of state.enemies) {
        const frame = animationFrame([0, 1, 2, 3], time + enemy.id / 7, { rate: 7 });
        surface.sprite(
          enemy.kind === "invader" ? `invader-${enemy.look}-${frame}` : `deserter-${frame}`,
          ...centre(enemy),
        );
      }
      for (const laser of state.lasers) surface.sprite("laser", ...centre(laser));
      if (isFlying(state)) drawShip(surface, state, ...centre(state.ship), scene.calm ? 0 : time);
      particles.draw(surface);
    },

    onEvent({ type, x, y }) {
      shake = Math.max(shake, SHAKES[type] ?? 0);
      const debris = (count: number, speed: number, sprite: string): void => {
        if (!scene.calm) particles.burst({ x, y, sprite, count, speed, life: 0.6, spin: 9 });
      };
      const ring = (size: number, endSize: number): void =>
        particles.burst({ x, y, sprite: "ring", life: 0.4, size, endSize });
      if (type === "killed") {
        particles.burst({ x, y, sprite: BLAST, life: 0.36 });
        debris(7, 130, "spark");
      } else if (type === "ship-lost") {
        particles.burst({ x, y, sprite: BLAST, life: 0.7, size: 2.2 });
        debris(26, 240, "shard");
        ring(0.4, 3.5);
      } else if (type === "ejected") {
        debris(3, 50, "spark");
      } else if (type === "ship-returned") {
        ring(2.5, 0.6);
      } else if (type === "caught-life" || type === "caught-beam") {
        ring(0.3, 1.6);
      }
    },
  };
  return scene;
}

function drawShip(
  surface: Surface,
  { ship, beam, shield, sinceFired, numbers }: State,
  x: number,
  y: number,
  time: number,
): void {
  const nose = y - ship.height / 2;
  if (beam > 0) {
    const { width } = numbers.beam;
    const frame = animationFrame([0, 1, 2], time, { rate: 18 });
    const alpha = Math.min(1, beam / 10);
    // The flare hides the beam's square foot.
    for (let foot = nose - 12; foot > -width / 2; foot -= width)
      surface.tile(`beam-${frame}`, x / width - 0.5, foot / width - 1, width);
    surface.sprite(`beam-base-${frame}`, x, nose - 6, { alpha });
  }
  const bank = Math.abs(ship.x - ship.previousX) < 1 ? undefined : ship.x < ship.previousX ? "left" : "right";
  surface.sprite(`ship-${bank ?? animationFrame([0, 1], time, { rate: 14 })}`, x, y);
  if (sinceFired < 3) surface.sprite("muzzle", x, nose);
  if (shield > 0) surface.sprite("shield", x, y, { alpha: shield / 40 });
}
