export { noise } from "./noise.js";
export type { Seed } from "./seed.js";
export { chance, createRandom, nextFloat, nextInt, pick, type Random } from "./stream.js";
