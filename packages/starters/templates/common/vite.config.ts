import { devTools } from "@gridcade/game-kit/vite";
import { devHost } from "@gridcade/netplay/vite";
import { tileMaps } from "@gridcade/tilemap/vite";
import { defineConfig } from "vite";

export default defineConfig({
  // The built game runs under any path.
  base: "./",
  plugins: [tileMaps(), devTools(), devHost("src/game.ts")],
  // Excalibur alone is over Vite's usual limit.
  build: { chunkSizeWarningLimit: 1000 },
});
