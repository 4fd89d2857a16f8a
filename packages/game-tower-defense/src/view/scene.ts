import type { Camera, Draw } from "@gridcade/render-loop";
import type { GameEvent } from "../rules/events.js";
import type { State } from "../rules/state.js";
import { Effects } from "./effects.js";
import { frameBoard } from "./framing.js";
import { drawMarks, type Marks } from "./marks.js";
import { drawMonsters } from "./monsters.js";
import { drawOffshore } from "./offshore.js";
import { drawMeteor, drawStompWarning } from "./spells.js";
import { drawTerrain } from "./terrain.js";
import { drawShots, drawTowers } from "./towers.js";

const SHAKE_SECONDS = 0.3;
const SHAKES: readonly GameEvent["type"][] = ["leaked", "meteor-landed", "stomped"];

export interface Scene {
  /** Absent: the board is framed to fit. */
  camera?: Camera;
  marks: Marks;
  /** Reduced motion: no shake, flash or flying debris, and still water. */
  calm: boolean;
  readonly draw: Draw<State>;
  onEvent(event: GameEvent, state: State): void;
}

/** A game in play, with the effects that its events leave behind. */
export function createScene(): Scene {
  const effects = new Effects();
  let now = 0;
  let shakenAt = Number.NEGATIVE_INFINITY;
  let framed: { size: string; camera: Camera } | undefined;

  const scene: Scene = {
    marks: {},
    calm: false,
    draw(surface, state, fraction) {
      const { calm } = scene;
      const size = `${surface.width} ${surface.height}`;
      if (framed?.size !== size) framed = { size, camera: frameBoard(state.world.board, surface) };
      const camera = scene.camera ?? framed.camera;
      now = surface.time;
      const since = now - shakenAt;
      const shake = calm || since < 0 || since > SHAKE_SECONDS ? 0 : 0.07 * (1 - since / SHAKE_SECONDS);
      surface.camera({ ...camera, x: camera.x + shake * Math.sin(now * 70) });

      // Once the game is over nothing moves, and there is nothing to draw between.
      const between = state.outcome === "playing" ? fraction : 1;
      drawTerrain(surface, state, calm ? 0 : now);
      drawOffshore(surface, state.world, calm ? 0 : now);
      drawTowers(surface, state, calm ? 0 : now);
      drawMonsters(surface, state, between, calm);
      drawShots(surface, state, between);
      if (state.outcome === "playing") {
        drawStompWarning(surface, state);
        drawMeteor(surface, state, between);
        drawMarks(surface, state, scene.marks, calm ? 0 : now);
      }
      effects.draw(surface, calm);
    },
    onEvent(event, state) {
      if (SHAKES.includes(event.type)) shakenAt = now;
      effects.add(event, state, scene.calm);
    },
  };
  return scene;
}
