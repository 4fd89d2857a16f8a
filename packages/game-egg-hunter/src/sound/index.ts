import type { TrackSource } from "@gridcade/asset-build/sources";
import { caravan } from "./caravan.js";
import { pasture } from "./pasture.js";
import { snowfall } from "./snowfall.js";

export { effects } from "./effects.js";

export const tracks: readonly TrackSource[] = [pasture, caravan, snowfall];
