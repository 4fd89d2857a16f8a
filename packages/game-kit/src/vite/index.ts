export { contentFolders } from "./content-folders.js";
