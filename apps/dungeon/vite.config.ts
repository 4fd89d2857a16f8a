import { appConfig, assets } from "@gridcade/asset-build/vite";
import { standIn } from "@gridcade/game-dungeon/bot";
import { networkDungeon } from "@gridcade/game-dungeon/protocol";
import { setupFor } from "@gridcade/game-dungeon/rules";
import { loadingPage } from "@gridcade/game-kit/vite";
import { devHost } from "@gridcade/netplay/vite";

export default appConfig(import.meta.dirname, [
  assets(),
  loadingPage(),
  devHost({ game: networkDungeon, setup: setupFor(), bot: standIn }),
]);
