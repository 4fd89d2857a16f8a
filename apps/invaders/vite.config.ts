import { appConfig, assets } from "@gridcade/asset-build/vite";
import { pixelsPerUnit, sprites } from "@gridcade/game-invaders/art";
import { pilotOf } from "@gridcade/game-invaders/bot";
import { invadersForTwo, NUMBERS_FOR_TWO } from "@gridcade/game-invaders/rules";
import { effects, tracks } from "@gridcade/game-invaders/sound";
import { devHost } from "@gridcade/netplay/vite";

export default appConfig(import.meta.dirname, [
  assets({ sprites, pixelsPerUnit, effects, tracks }),
  devHost({ game: invadersForTwo, setup: NUMBERS_FOR_TWO, bot: pilotOf }),
]);
