import { join } from "node:path";
import { appConfig, assets, mountApps } from "@gridcade/asset-build/vite";
import { drawings } from "@gridcade/game-egg-hunter/art";
import { buildKit } from "@gridcade/game-egg-hunter/maps";
import { pixelsPerTile, sprites } from "@gridcade/game-tower-defense/art";

/** A level is tried in its own game, so the editor brings both games along when it is served alone. */
const GAMES = ["egg-hunter", "tower-defense"].map((folder) => join(import.meta.dirname, "..", folder));

function files(draw: (svg: string) => Uint8Array): Record<string, Uint8Array> {
  return { "generated/kit.ehm": buildKit((name) => drawings[name]?.map(draw) ?? []) };
}

export default appConfig(import.meta.dirname, [
  assets({ sprites, pixelsPerUnit: pixelsPerTile, effects: [], tracks: [], files }),
  mountApps(GAMES),
]);
