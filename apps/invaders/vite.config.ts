import { appConfig, assets } from "@gridcade/asset-build/vite";
import { pilotOf } from "@gridcade/game-invaders/bot";
import { invadersForTwo, NUMBERS_FOR_TWO } from "@gridcade/game-invaders/rules";
import { loadingPage } from "@gridcade/game-kit/vite";
import { devHost } from "@gridcade/netplay/vite";

export default appConfig(import.meta.dirname, [
  assets(),
  loadingPage(),
  devHost({ game: invadersForTwo, setup: NUMBERS_FOR_TWO, bot: pilotOf }),
]);
