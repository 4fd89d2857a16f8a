import { ImageSourceAttributeConstants, parseImageFiltering, type TextureLoader } from "excalibur";
import { type Bitmap, sizeOf } from "../backend/bitmap.js";
import { UNITS } from "./batch-shader.js";

const { Filtering, ForceUpload } = ImageSourceAttributeConstants;

/** Binds the bitmaps of one draw. Their textures are the engine's, which shares them and frees those that lie idle. */
export class TextureUnits {
  /** The width and height of each unit's bitmap. */
  readonly sizes = new Float32Array(2 * UNITS);
  /** For the units that a draw leaves out, where the engine may have left the very texture that it draws on. */
  private readonly blank: WebGLTexture;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly loader: TextureLoader,
  ) {
    this.blank = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, this.blank);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, 1, 1);
  }

  bind(bitmaps: readonly Bitmap[]): void {
    const { gl } = this;
    for (let unit = UNITS - 1; unit >= 0; unit--) {
      const bitmap = bitmaps[unit];
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, bitmap ? this.textureOf(bitmap) : this.blank);
      if (bitmap) this.sizes.set(sizeOf(bitmap), 2 * unit);
    }
  }

  dispose(): void {
    this.gl.deleteTexture(this.blank);
  }

  /** By the attributes that the engine reads: a canvas that was painted again says so. */
  private textureOf(bitmap: Bitmap): WebGLTexture | null {
    const filtering = parseImageFiltering(bitmap.getAttribute(Filtering) ?? "") ?? undefined;
    const changed = bitmap.getAttribute(ForceUpload) === "true";
    if (changed) bitmap.removeAttribute(ForceUpload);
    return this.loader.load(bitmap, { filtering }, changed);
  }
}
