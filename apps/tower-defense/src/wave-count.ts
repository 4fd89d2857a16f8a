import type { State } from "@gridcade/game-tower-defense/rules";

/** As in `3/8`; an endless game has no last wave. */
export function waveCountOf({ waves, world }: State): string {
  return world.endless ? `${waves.started}` : `${waves.started}/${world.script.waves.length}`;
}
