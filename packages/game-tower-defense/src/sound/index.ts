import type { TrackSource } from "@gridcade/asset-build/sources";
import { glorious } from "./glorious.js";
import { meadow } from "./meadow.js";
import { siege } from "./siege.js";
import { tide } from "./tide.js";

export { effects } from "./effects.js";

export const tracks: readonly TrackSource[] = [glorious, meadow, tide, siege];
