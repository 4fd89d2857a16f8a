export { gridcade, gridcade as default, type ProjectOptions } from "./gridcade.js";
