import { appConfig, assets } from "@gridcade/asset-build/vite";
import { pilotOf } from "@gridcade/game-invaders/bot";
import { ARCADE_FOR_TWO, invadersForTwo, NUMBERS_FOR_TWO } from "@gridcade/game-invaders/rules";
import { loadingPage } from "@gridcade/game-kit/vite";
import { devHost } from "@gridcade/netplay/vite";

export default appConfig(import.meta.dirname, [
  assets(),
  loadingPage(),
  devHost({ game: invadersForTwo, setups: [NUMBERS_FOR_TWO, ARCADE_FOR_TWO], bot: pilotOf }),
]);
