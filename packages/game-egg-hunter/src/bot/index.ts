export { DEFAULT_BUDGET } from "./budget.js";
export type { Details } from "./details.js";
export { createGatherer } from "./gatherer.js";
export { search } from "./search.js";
