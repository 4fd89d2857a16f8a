import { devTools } from "@gridcade/game-kit/vite";
import { devHost } from "@gridcade/netplay/vite";
import { tileMaps } from "@gridcade/tilemap/vite";

const plugins = [tileMaps(), devTools(), devHost("src/game.ts")];
export default { plugins, base: "./", build: { chunkSizeWarningLimit: 1000 } };
