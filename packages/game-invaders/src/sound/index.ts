import type { TrackSource } from "@gridcade/asset-build/sources";
import { onslaught } from "./onslaught.js";
import { starfall } from "./starfall.js";

export { effects } from "./effects.js";

export const tracks: readonly TrackSource[] = [starfall, onslaught];
