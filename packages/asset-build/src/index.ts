export { assets } from "./vite-plugin.js";
