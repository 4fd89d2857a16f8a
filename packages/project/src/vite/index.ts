export { gridcade, gridcade as default } from "./gridcade.js";
export type { ProjectOptions } from "./layout.js";
