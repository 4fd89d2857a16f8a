import { findPlayer } from "@gridcade/eggmap";
import { type Camera, createParticles, type Draw, type Surface } from "@gridcade/render-loop";
import type { GameEvent } from "../rules/events.js";
import { landOf, offsetBetween } from "../rules/queries.js";
import type { State } from "../rules/state.js";
import type { Place } from "../rules/world.js";
import { BURSTS } from "./bursts.js";
import { drawDucks, drawGhost, drawTravellers, playerCentre } from "./characters.js";
import { drawGuides } from "./guides.js";
import { LAYERS, Painter } from "./painter.js";
import { soundOf } from "./sounds.js";
import { drawTerrain } from "./terrain.js";

const EARSHOT = 12;
const CLIMB_PER_SECOND = 3;
const FADE_IN_SECONDS = 0.4;
/** This bounds a frame's cost however far the player zooms out. */
const MOST_CELLS_IN_SIGHT = 2200;

type Size = Pick<Surface, "width" | "height">;

/** The pixels that a cell takes on a screen of this size. */
export function usualZoom({ width, height }: Size): number {
  return Math.max(40, Math.sqrt(width * height) / 16);
}

export function leastZoom(screen: Size): number {
  return Math.max(Math.sqrt((screen.width * screen.height) / MOST_CELLS_IN_SIGHT), 0.4 * usualZoom(screen));
}

export interface SceneOptions {
  /** Given the player's centre on each frame. By default it is on that, at the usual zoom. */
  camera?(centre: { x: number; y: number }, screen: Size): Camera;
  /** Reduced motion: no debris, and still water. */
  calm?(): boolean;
  /** The game that is being raced, at a fraction of this tick. */
  ghost?(fraction: number): { readonly state: State; readonly fraction: number } | undefined;
  /** False to leave out the pointers. */
  readonly guides?: boolean;
}

export interface Scene {
  readonly draw: Draw<State>;
  /** Gives the name of the event's sound, if it is near enough to be heard. */
  onEvent(event: GameEvent, state: State): string | undefined;
}

export function createScene({ camera, calm, ghost, guides = true }: SceneOptions = {}): Scene {
  const particles = createParticles({ limit: 400 });
  let lastTime = Number.NaN;
  let height = 0;
  let arrivedAt = Number.NEGATIVE_INFINITY;
  const playerLooks = new WeakMap<Place, number>();

  function lookOf(place: Place): number {
    const look = playerLooks.get(place) ?? findPlayer(place.map)?.element ?? (place.looksOf("player")[0] as number);
    playerLooks.set(place, look);
    return look;
  }

  return {
    draw(surface, state, tickFraction) {
      const { time } = surface;
      const { place, land } = landOf(state);
      // Once the game is over nothing moves, and there is nothing to draw between.
      const fraction = state.outcome === "playing" ? tickFraction : 1;
      const centre = playerCentre(state, fraction);
      const climb = Number.isNaN(lastTime) ? 1 : Math.abs(time - lastTime) * CLIMB_PER_SECOND;
      height = Math.max(0, Math.min(1, height + (state.player.airborne ? climb : -climb)));
      lastTime = time;
      surface.camera(camera?.(centre, surface) ?? { ...centre, zoom: usualZoom(surface) });

      const painter = new Painter(surface, place, state.player.land, calm?.() ? 0 : time);
      drawTerrain(painter, land);
      drawDucks(painter, land, fraction);
      const rival = ghost?.(fraction);
      if (rival?.state.player.land === state.player.land)
        drawGhost(painter, rival.state, rival.fraction, lookOf(place));
      drawTravellers(painter, state, fraction, state.player.vehicle < 0 ? 0 : height, lookOf(place));
      surface.layer(LAYERS.effects);
      particles.draw(surface);
      if (guides && state.outcome === "playing") drawGuides(painter, state, centre);

      const veil = 1 - (time - arrivedAt) / FADE_IN_SECONDS;
      if (veil <= 0 || veil > 1) return;
      surface.camera();
      surface.layer(LAYERS.guides + 1);
      surface.rect(0, 0, surface.width, surface.height, "#43305e", { alpha: veil });
    },

    onEvent(event, state) {
      const { type, land, cell } = event;
      const { player } = state;
      const { place } = landOf(state);
      const offset = offsetBetween(place, player.cell, cell);
      const near = land === player.land && Math.max(Math.abs(offset.x), Math.abs(offset.y)) <= EARSHOT;
      if (type === "passage") {
        particles.clear();
        arrivedAt = lastTime;
      }
      const x = (player.cell % place.map.width) + offset.x + 0.5;
      const y = Math.floor(player.cell / place.map.width) + offset.y + 0.4;
      if (near && !calm?.()) for (const burst of BURSTS[type] ?? []) particles.burst({ x, y, ...burst });
      return soundOf(event, state, near);
    },
  };
}
