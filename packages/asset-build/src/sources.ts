export type * from "./atlas/sprite-source.js";
export type * from "./audio/sound-source.js";
