// The readers share no module with the code that a game runs, so that its page holds no parser: see `query/tiles.ts`.

/** The part of a gid that is not flips. */
export const TILE_BITS = 0x0fffffff;

export function withFlips(gid: number, flipX: boolean, flipY: boolean): number {
  return gid + (flipX ? 0x80000000 : 0) + (flipY ? 0x40000000 : 0);
}
