import { type Bitmap, sizeOf } from "../backend/bitmap.js";
import { channelsOf, readColor } from "../backend/css-color.js";
import type { Circle, Fill, Paint } from "../backend/paint.js";
import { CIRCLE, FILL, PAINTS_A_ROW, TEXELS_A_PAINT, UNITS } from "./batch-shader.js";
import type { Textures } from "./draw-calls.js";
import type { TextCache } from "./text-cache.js";

const FLOATS_A_PAINT = 4 * TEXELS_A_PAINT;
const SHARE_BEFORE_X = { left: 0, center: 0.5, right: 1 };

/** A frame's paints, as a texture of floats in which the vertex shader looks each mark's up. That shader has the layout. */
export class PaintTable {
  private readonly texture: WebGLTexture;
  private floats = new Float32Array(0);

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  }

  /** Leaves it bound to the unit after the bitmaps'. `padding` is taken off each edge of a picture. */
  upload(paints: readonly Paint[], texts: TextCache, padding: number): Textures {
    const { gl } = this;
    const [width, rows] = [PAINTS_A_ROW * TEXELS_A_PAINT, Math.ceil(paints.length / PAINTS_A_ROW)];
    gl.activeTexture(gl.TEXTURE0 + UNITS);
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    if (this.floats.length < 4 * width * rows) {
      this.floats = new Float32Array(4 * width * rows);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, width, rows, 0, gl.RGBA, gl.FLOAT, null);
    }
    const textures = this.write(paints, texts, padding);
    // The engine leaves this on, and counts on that when it uploads a bitmap again.
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, rows, gl.RGBA, gl.FLOAT, this.floats);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    return textures;
  }

  dispose(): void {
    this.gl.deleteTexture(this.texture);
  }

  private write(paints: readonly Paint[], texts: TextCache, padding: number): Textures {
    const sheets = new Map<Bitmap, { index: number; size: [number, number] }>();
    const picture = (at: number, bitmap: Bitmap, x: number, y: number, width: number, height: number): number => {
      const sheet = sheets.get(bitmap) ?? { index: sheets.size, size: sizeOf(bitmap) };
      sheets.set(bitmap, sheet);
      this.texel(at, 0, x + padding, y + padding, width - 2 * padding, height - 2 * padding);
      this.texel(at, 1, sheet.index % UNITS, sheet.size[0], sheet.size[1], 0);
      return sheet.index;
    };
    const ofPaints = paints.map((paint, at) => {
      if (paint.kind === "image") {
        const { bitmap, region, shrink } = paint;
        this.texel(at, 2, paint.anchorX, paint.anchorY, 0, 0);
        return picture(at, bitmap, region.x * shrink, region.y * shrink, region.width * shrink, region.height * shrink);
      }
      if (paint.kind !== "text") return this.shape(at, paint);
      const { bitmap, margin } = texts.get(paint);
      const { width, height } = bitmap;
      const before = margin + (SHARE_BEFORE_X[paint.align] ?? 1) * (width - 2 * margin);
      this.texel(at, 2, before / width, paint.size / height, width, height);
      return picture(at, bitmap, 0, 0, width, height);
    });
    return { bitmaps: [...sheets.keys()], ofPaints };
  }

  private shape(at: number, paint: Fill | Circle): number {
    const { rgb, alpha } = readColor(paint.color);
    const [red, green, blue] = channelsOf(rgb);
    this.texel(at, 0, red / 255, green / 255, blue / 255, alpha / 255);
    if (paint.kind === "fill") {
      this.texel(at, 1, FILL, 0, 0, 0);
      this.texel(at, 2, 0, 0, 0, 0);
    } else {
      const { radius, lineWidth } = paint;
      this.texel(at, 1, CIRCLE, radius, lineWidth > 0 && lineWidth < radius ? radius - lineWidth : -1, 0);
      // With a pixel around it, for its soft edge.
      this.texel(at, 2, 0.5, 0.5, 2 * radius + 2, 2 * radius + 2);
    }
    return -1;
  }

  private texel(paint: number, texel: number, x: number, y: number, z: number, w: number): void {
    const at = FLOATS_A_PAINT * paint + 4 * texel;
    this.floats[at] = x;
    this.floats[at + 1] = y;
    this.floats[at + 2] = z;
    this.floats[at + 3] = w;
  }
}
