import { bytesKept } from "./bytes-kept.js";
import { type Ground, rooms } from "./grid-maps.js";
import { mediansInTurns } from "./in-turns.js";
import { type Figure, figure, ms, times } from "./measure.js";

/** How a job's time and memory grow from rooms of 512 x 512 to ten times the area. It returns what holds its buffers. */
export function growthOf(work: string, jobOn: (ground: Ground) => () => unknown): Figure {
  const [usual, tenfold] = [jobOn(rooms(512)), jobOn(rooms(1619))];
  const time = mediansInTurns({ usual, tenfold }, 7);
  const [few, many] = [bytesKept(usual), bytesKept(tenfold)];
  return {
    work: `${work}, at ten times the area of 512 x 512`,
    result: `${times(time.tenfold / time.usual)} the time (${ms(time.tenfold)}), ${times(many / few)} the memory (${figure(many / 1e6, " MB")})`,
  };
}
