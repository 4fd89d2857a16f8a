import { generateLevel } from "../../../../packages/game-tower-defense/src/generate/index.js";

export const textOf = (seed, difficulty) => JSON.stringify(generateLevel({ seed, difficulty }));
