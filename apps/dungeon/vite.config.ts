import { appConfig, assets } from "@gridcade/asset-build/vite";
import { pixelsPerUnit, sprites } from "@gridcade/game-dungeon/art";
import { standIn } from "@gridcade/game-dungeon/bot";
import { networkDungeon } from "@gridcade/game-dungeon/protocol";
import { NUMBERS } from "@gridcade/game-dungeon/rules";
import { effects, tracks } from "@gridcade/game-dungeon/sound";
import { devHost } from "@gridcade/netplay/vite";

export default appConfig(import.meta.dirname, [
  assets({ sprites, pixelsPerUnit, effects, tracks }),
  devHost({ game: networkDungeon, setup: { numbers: NUMBERS, trapper: true, lesson: false }, bot: standIn }),
]);
