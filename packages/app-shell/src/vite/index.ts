export { appConfig } from "./app-config.js";
export { contentFolders } from "./content-folders.js";
export { mountApps } from "./mount-apps.js";
