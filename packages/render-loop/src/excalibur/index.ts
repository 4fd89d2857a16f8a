export { createView, type ExcaliburView, type ExcaliburViewOptions } from "./excalibur-view.js";
export { createEngine } from "./own-engine.js";
