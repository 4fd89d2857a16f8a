import { animationFrame, type Draw, lerp, type Surface } from "@gridcade/render-loop";
import { battleOf } from "../rules/arcade/battle.js";
import { waveOf } from "../rules/enemies.js";
import type { GameEvent } from "../rules/events.js";
import { type Body, type Craft, craftsOf, isFlying, type State } from "../rules/state.js";
import { BACKGROUND, drawBackdrop, SKIES } from "./backdrop.js";
import { drawBattle, drawDangers } from "./battle.js";
import { createEffects } from "./effects.js";

const SHAKES: Partial<Record<GameEvent["type"], number>> = {
  killed: 1.5,
  downed: 2.5,
  ray: 3,
  beam: 6,
  "boss-broken": 12,
  "ship-lost": 12,
};
const BOSS_DOWN_SHAKE = 24;
const GHOST_ALPHA = 0.4;
const TAG = { size: 13, outline: BACKGROUND, font: "Fredoka, sans-serif", align: "center" } as const;
const SHAKE_FADE_PER_SECOND = 26;

interface Scene {
  /** Reduced motion: no shake, debris or drifting stars. */
  calm: boolean;
  /** Of two ships, the one that this page flies. */
  ownSeat?: number;
  /** A game to race, as it stands on the same tick. Its ships are drawn faintly. */
  ghost?: State;
  readonly draw: Draw<State>;
  onEvent(event: GameEvent): void;
}

export function createScene(): Scene {
  const effects = createEffects();
  let shake = 0;
  let drawnAt = 0;
  let waveBegan = Number.NEGATIVE_INFINITY;

  const scene: Scene = {
    calm: false,
    draw(surface, state, fraction) {
      const { time, width, height } = surface;
      shake = scene.calm ? 0 : Math.max(0, shake - Math.abs(time - drawnAt) * SHAKE_FADE_PER_SECOND);
      // Time goes back on a rewind, and for a new game.
      if (time < drawnAt) waveBegan = Number.NEGATIVE_INFINITY;
      drawnAt = time;
      const battle = battleOf(state);
      const round = battle ? SKIES.arcade : SKIES.classic;
      drawBackdrop(surface, { seconds: scene.calm ? 0 : time, wave: waveOf(state), round, age: time - waveBegan });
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
      if (battle) drawBattle(surface, battle, { fraction, calm: scene.calm });
      const { ghost } = scene;
      for (const craft of ghost ? craftsOf(ghost).filter((each) => isFlying(ghost, each)) : []) {
        const [x, y] = centre(craft.ship);
        surface.sprite(craft === ghost?.second ? "second-ship-0" : "ship-0", x, y, { alpha: GHOST_ALPHA });
      }
      for (const [seat, craft] of craftsOf(state).entries()) {
        if (!isFlying(state, craft)) continue;
        const [x, y] = centre(craft.ship);
        drawShip(surface, state, craft, x, y, scene.calm ? 0 : time);
        const isOwn = seat === scene.ownSeat;
        if (isOwn) surface.line(x - 7, y + 39, x + 7, y + 39, "#ffb830", { lineWidth: 2 });
        if (state.second) surface.text(String(seat + 1), x, y + 30, { ...TAG, color: isOwn ? "#ffb830" : "#e8f0ff" });
      }
      effects.draw(surface);
      if (battle) drawDangers(surface, battle, { fraction, calm: scene.calm });
    },

    onEvent(event) {
      shake = Math.max(
        shake,
        event.type === "downed" && event.kind === "boss" ? BOSS_DOWN_SHAKE : (SHAKES[event.type] ?? 0),
      );
      if (event.type === "next-wave" || event.type === "boss-coming") waveBegan = drawnAt;
      effects.add(event, scene.calm);
    },
  };
  return scene;
}

function drawShip(
  surface: Surface,
  { numbers, second }: State,
  craft: Craft,
  x: number,
  y: number,
  time: number,
): void {
  const { ship, beam, shield, sinceFired } = craft;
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
  surface.sprite(
    `${craft === second ? "second-ship" : "ship"}-${bank ?? animationFrame([0, 1], time, { rate: 14 })}`,
    x,
    y,
  );
  if (sinceFired < 3) surface.sprite("muzzle", x, nose);
  if (shield > 0) surface.sprite("shield", x, y, { alpha: shield / 40 });
}
