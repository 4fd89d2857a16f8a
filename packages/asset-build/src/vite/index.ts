export { appConfig } from "./app-config.js";
export { assets } from "./assets.js";
export { mountApps } from "./mount-apps.js";
