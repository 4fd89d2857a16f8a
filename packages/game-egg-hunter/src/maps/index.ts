import { amberDunes } from "./amber-dunes.js";
import { duckIsland } from "./duck-island.js";
import { frostPeaks } from "./frost-peaks.js";
import type { MapSource } from "./map-source.js";

export { NEIGHBOURS, PIER_ENDS, pickPiece, piecesFor, pierEnd, TERRAINS, type TerrainName } from "../rules/terrains.js";
export { buildKit, buildMaps } from "./build-maps.js";
export { ALWAYS, BLOCKS, CATALOGUE, drawingOf, GROUPS, THEMES } from "./catalogue.js";

/** The first is the game's default. */
export const mapSources: readonly MapSource[] = [duckIsland, amberDunes, frostPeaks];
