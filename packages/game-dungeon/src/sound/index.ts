import type { TrackSource } from "@gridcade/asset-build/sources";
import { depths } from "./depths.js";
import { tiptoe } from "./tiptoe.js";

export { effects } from "./effects.js";

export const tracks: readonly TrackSource[] = [tiptoe, depths];
