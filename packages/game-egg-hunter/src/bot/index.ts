export { createGatherer } from "./gatherer.js";
