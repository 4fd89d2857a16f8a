// What the page under test can use, as the global `core`.
export * as ex from "excalibur";
export { createView as canvas } from "../src/canvas/index.js";
export { createView as excalibur } from "../src/excalibur/index.js";
export * from "../src/index.js";
