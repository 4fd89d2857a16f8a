export { createView, type ExcaliburView, type ExcaliburViewOptions } from "./excalibur-view.js";
