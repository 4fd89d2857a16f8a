import type { Camera, Surface } from "@gridcade/render-loop";
import type { State } from "../rules/state.js";
import { frameBoard } from "./framing.js";
import { drawTerrain } from "./terrain.js";

/** A still picture of a level, framed to fill the surface. */
export function drawLevel(surface: Surface, state: State): void {
  drawLevelThrough(frameBoard(state.world.board, surface), surface, state);
}

export function drawLevelThrough(camera: Camera, surface: Surface, state: State): void {
  surface.camera(camera);
  drawTerrain(surface, state, 0);
}
