import { appConfig, assets } from "@gridcade/asset-build/vite";
import { contentFolders } from "@gridcade/game-kit/vite";
import { pixelsPerTile, sprites } from "@gridcade/game-tower-defense/art";
import { effects, tracks } from "@gridcade/game-tower-defense/sound";

export default appConfig(import.meta.dirname, [
  assets({ sprites, pixelsPerUnit: pixelsPerTile, effects, tracks, musicFolder: "music" }),
  contentFolders({ levels: ".tdl", music: ".wav" }),
]);
