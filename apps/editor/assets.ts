import type { Assets } from "@gridcade/asset-build/sources";
import { drawings } from "@gridcade/game-egg-hunter/art";
import { buildKit } from "@gridcade/game-egg-hunter/maps";
import { pixelsPerTile, sprites } from "@gridcade/game-tower-defense/art";

export default {
  sprites,
  pixelsPerUnit: pixelsPerTile,
  files: (draw) => ({ "generated/kit.ehm": buildKit((name) => drawings[name]?.map(draw) ?? []) }),
} satisfies Assets;
