export { checkPictures } from "./check-pictures.js";
export { findFile } from "./find-file.js";
