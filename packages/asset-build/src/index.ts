export { type Assets, buildAssets } from "./build-assets.js";
export { assets } from "./vite-plugin.js";
