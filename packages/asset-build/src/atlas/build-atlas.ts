import { drawSprite } from "./draw-sprite.js";
import { groupPages } from "./group-pages.js";
import { type AtlasFrame, MAX_SIDE, PADDING, packPage } from "./pack-page.js";
import type { SpriteSource } from "./sprite-source.js";
import { encodeWebp } from "./webp.js";

export interface AtlasPage {
  readonly webp: Uint8Array;
  /** Atlas pixels to one unit of the game's world. */
  readonly pixelsPerUnit: number;
  /** Pixels on each side of a frame that belong to it alone. */
  readonly padding: number;
  readonly frames: Record<string, AtlasFrame>;
}

/**
 * Draws sprites, at `scale` times their size, into a few WebP pages with straight alpha. The same sprites give the
 * same bytes, in any order. Rejects, naming the sprite, on a repeated name, invalid SVG or lack of room.
 */
export async function buildAtlas(
  sprites: readonly SpriteSource[],
  { pixelsPerUnit, scale = 1 }: { pixelsPerUnit: number; scale?: number },
): Promise<AtlasPage[]> {
  refuseRepeatedNames(sprites);
  const drawn = sprites.map((sprite) => ({
    ...drawSprite(sprite, MAX_SIDE - 2 * PADDING, scale),
    name: sprite.name,
    tile: sprite.tile ?? false,
  }));
  return Promise.all(
    groupPages(drawn).map(async ({ shading, members }) => {
      const { sheet, frames } = packPage(members);
      return { webp: await encodeWebp(sheet, shading), pixelsPerUnit: pixelsPerUnit * scale, padding: PADDING, frames };
    }),
  );
}

function refuseRepeatedNames(sprites: readonly SpriteSource[]): void {
  const seen = new Set<string>();
  for (const { name } of sprites) {
    if (seen.has(name)) throw new Error(`Two sprites are named "${name}".`);
    seen.add(name);
  }
}
