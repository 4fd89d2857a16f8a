import { ImageSourceAttributeConstants, parseImageFiltering, type TextureLoader } from "excalibur";
import type { Bitmap } from "../backend/bitmap.js";
import { UNITS } from "./batch-shader.js";

/**
 * Binds the bitmaps of one draw, and gives the unit for each of the shader's samplers. Their textures are the engine's,
 * which shares them and frees those that lie idle.
 */
export function bindBitmaps(
  gl: WebGL2RenderingContext,
  loader: TextureLoader,
  bitmaps: readonly (Bitmap | undefined)[],
): number[] {
  const units: number[] = [];
  for (let unit = 0; unit < UNITS; unit++) {
    const bitmap = bitmaps[unit];
    // An idle sampler gets the paint table: on its own unit the engine may have left the very texture that it draws on.
    units.push(bitmap ? unit : UNITS);
    if (!bitmap) continue;
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, textureOf(bitmap, loader));
  }
  return units;
}

/** By the attributes that the engine reads: a canvas that was painted again says so. */
function textureOf(bitmap: Bitmap, loader: TextureLoader): WebGLTexture | null {
  const filtering =
    parseImageFiltering(bitmap.getAttribute(ImageSourceAttributeConstants.Filtering) ?? "") ?? undefined;
  const changed = bitmap.getAttribute(ImageSourceAttributeConstants.ForceUpload) === "true";
  if (changed) bitmap.removeAttribute(ImageSourceAttributeConstants.ForceUpload);
  return loader.load(bitmap, { filtering }, changed);
}
