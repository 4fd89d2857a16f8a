import type { TrackSource } from "@gridcade/asset-build/sources";
import { pasture } from "./pasture.js";

export { effects } from "./effects.js";

export const tracks: readonly TrackSource[] = [pasture];
