import type { Assets } from "@gridcade/asset-build/sources";
import { drawings, pixelsPerTile, sprites } from "@gridcade/game-egg-hunter/art";
import { buildMaps, mapSources } from "@gridcade/game-egg-hunter/maps";
import { effects, tracks } from "@gridcade/game-egg-hunter/sound";

function files(draw: (svg: string) => Uint8Array): Record<string, Uint8Array> {
  const maps = buildMaps(mapSources, (name) => drawings[name]?.map(draw) ?? []);
  return Object.fromEntries(Object.entries(maps).map(([name, bytes]) => [`maps/${name}`, bytes]));
}

export default { sprites, pixelsPerUnit: pixelsPerTile, effects, tracks, files } satisfies Assets;
