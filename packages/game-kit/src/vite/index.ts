export { contentFolders } from "./content-folders.js";
export { devTools } from "./dev-tools.js";
export { loadingPage } from "./loading-page.js";
export { type OfflineOptions, offline } from "./offline.js";
