import type { Cell } from "@gridcade/grid-collision";
import type { Surface } from "@gridcade/render-loop";
import { type GameEvent, type SeatView, type SeenCreature, TICKS_PER_SECOND } from "../rules/index.js";
import { type Chart, chartOf } from "./chart.js";
import { createCrowd } from "./crowd.js";
import { createEffects } from "./effects.js";
import { fightsIn } from "./fights.js";
import { drawCreatures, drawMonsters } from "./figures.js";
import type { Frame, Marks, Point } from "./frame.js";
import { createLight } from "./light.js";
import { drawMarks, drawSites } from "./marks.js";
import { drawOdds } from "./odds.js";
import { drawTerrain } from "./terrain.js";
import { drawThings } from "./things.js";
import { drawTrail } from "./trail.js";

/** The colour of the unknown, which the view leaves undrawn. */
export const BACKGROUND = "#0a0812";

/** With cells smaller than this, in surface units, signs stop shrinking with them. */
const LEGIBLE_ZOOM = 54;
const LARGEST_SIGNS = 2;

export interface Scene {
  /** Reduced motion: no shake, flash, flight or debris. */
  calm: boolean;
  /** Sets the camera, and draws what a seat knows, `fraction` of a tick after the view's. */
  draw(surface: Surface, view: SeatView, fraction: number, marks: Marks): void;
  onEvent(event: GameEvent): void;
  /** The centre of a creature as it is drawn, even in a crowd: what a tap is measured against. */
  placeOf(creature: SeenCreature, fraction: number): Point;
  /** Answers a tap: a ring if it was accepted, a cross if not. */
  ping(cell: Cell, accepted: boolean): void;
}

export function createScene(): Scene {
  const crowd = createCrowd();
  const effects = createEffects(crowd);
  const light = createLight();
  let last: Pick<SeatView, "floor" | "tick" | "seat"> | undefined;
  let chart: Chart | undefined;
  let now = 0;
  let drawnAt = 0;
  let ended = false;

  const scene: Scene = {
    calm: false,
    draw(surface, view, fraction, marks) {
      const { floor, tick, seat } = view;
      if (last && (floor !== last.floor || seat !== last.seat || tick < last.tick)) {
        effects.clear();
        light.clear();
        crowd.clear();
        chart = undefined;
        now = 0;
      }
      last = { floor, tick, seat };
      // The fraction starts again while a client waits for a late tick, and effects must not run backward.
      now = Math.max(now, (tick + fraction) / TICKS_PER_SECOND);
      // Ticks stop with the match, but its last ghost has yet to rise.
      if (ended && view.outcome !== "playing") now += Math.max(0, surface.time - drawnAt);
      ended = view.outcome !== "playing";
      drawnAt = surface.time;
      if (chart?.source !== view.cells) chart = chartOf(view);

      const { calm } = scene;
      const { camera } = marks;
      const signScale = Math.min(LARGEST_SIGNS, Math.max(1, LEGIBLE_ZOOM / camera.zoom));
      const fights = fightsIn(view);
      const frame: Frame = {
        surface,
        view,
        chart,
        fights,
        fraction,
        marks,
        now,
        sway: calm ? 0 : now,
        calm,
        signScale,
      };
      surface.camera(camera);
      crowd.settle(view, now);
      effects.advance(frame);
      const shake = effects.shake(frame);
      surface.camera({ x: camera.x + shake.x, y: camera.y + shake.y, zoom: camera.zoom });

      const blows = effects.blows(frame);
      drawTerrain(frame);
      light.draw(frame);
      drawSites(frame);
      drawTrail(frame);
      drawThings(frame);
      drawMonsters(frame, crowd, blows);
      drawCreatures(frame, crowd, blows);
      if (marks.odds) drawOdds(frame);
      drawMarks(frame);
      effects.draw(frame);
    },
    onEvent: effects.add,
    placeOf: crowd.placeOf,
    ping: ({ x, y }, accepted) => effects.add({ type: "ping", x, y, accepted }),
  };
  return scene;
}
