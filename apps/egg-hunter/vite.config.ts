import { appConfig, assets } from "@gridcade/asset-build/vite";
import { contentFolders, loadingPage } from "@gridcade/game-kit/vite";
import { mapPreviews } from "./map-previews.js";

export default appConfig(import.meta.dirname, [
  assets(),
  loadingPage(),
  contentFolders({ maps: ".ehm" }),
  mapPreviews(),
]);
