import { readFileSync } from "node:fs";
import { join } from "node:path";
import { appConfig, assets, isBuiltWav } from "@gridcade/asset-build/vite";
import { contentFolders, loadingPage } from "@gridcade/game-kit/vite";
import { BUILT_IN_MUSIC } from "@gridcade/game-tower-defense/check";

/** An earlier build wrote the game's tracks into `music/`. A user's file of the same name is not signed as those are. */
function isLeftOver(path: string): boolean {
  return BUILT_IN_MUSIC.has(path) && isBuiltWav(readFileSync(join(import.meta.dirname, path)));
}

export default appConfig(import.meta.dirname, [
  assets(),
  loadingPage(),
  contentFolders({ levels: ".tdl", music: ".wav" }, { except: isLeftOver }),
]);
