import type { SpriteSource } from "./atlas/sprite-source.js";
import type { EffectSource, TrackSource } from "./audio/sound-source.js";

export type * from "./atlas/sprite-source.js";
export type * from "./audio/sound-source.js";

/** What an app's `assets.ts` exports by default. */
export interface Assets {
  readonly sprites: readonly SpriteSource[];
  readonly pixelsPerUnit: number;
  /** With it, a lighter atlas is made too, at this share of the size. Give eighths, so that tiles stay whole. */
  readonly titleScale?: number;
  readonly effects?: readonly EffectSource[];
  readonly tracks?: readonly TrackSource[];
  /** Files that a game makes from its own drawings, by their paths from the app's folder. It may draw an SVG to RGBA. */
  readonly files?: (draw: (svg: string) => Uint8Array) => Record<string, Uint8Array>;
}
