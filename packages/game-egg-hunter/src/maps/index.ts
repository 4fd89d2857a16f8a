import { amberDunes } from "./amber-dunes.js";
import { duckIsland } from "./duck-island.js";
import { frostPeaks } from "./frost-peaks.js";
import type { MapSource } from "./map-source.js";

export { buildMaps } from "./build-maps.js";

/** The first is the game's default. */
export const mapSources: readonly MapSource[] = [duckIsland, amberDunes, frostPeaks];
