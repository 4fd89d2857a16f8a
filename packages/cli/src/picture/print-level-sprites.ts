// Run by the build: prints level-sprites.ts as a module that holds the pixels, and needs no rasteriser.
import { brotliCompressSync, constants } from "node:zlib";
import { TERRAIN_SPRITES } from "@gridcade/game-tower-defense/view";
import { levelSprite } from "./level-sprites.js";

const packed = TERRAIN_SPRITES.map((name) => {
  const sprite = levelSprite(name);
  if (!sprite) throw new Error(`The tower defence's art has no sprite "${name}".`);
  const pixels = brotliCompressSync(sprite.pixels, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } });
  return [name, { ...sprite, pixels: pixels.toString("base64") }];
});

process.stdout.write(`
import { brotliDecompressSync } from "node:zlib";
const packed = new Map(${JSON.stringify(packed)});
export function levelSprite(name) {
  const sprite = packed.get(name);
  return sprite && { ...sprite, pixels: new Uint8Array(brotliDecompressSync(Buffer.from(sprite.pixels, "base64"))) };
}
`);
