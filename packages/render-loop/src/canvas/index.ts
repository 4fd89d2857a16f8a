export { createView } from "./canvas-view.js";
