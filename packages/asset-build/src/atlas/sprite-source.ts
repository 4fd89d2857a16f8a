/** One picture, drawn in SVG. */
export interface SpriteSource {
  /** The name that a view draws it by, such as `scorpion-walk-0`. */
  readonly name: string;
  /** A whole SVG document. Its `width` and `height` are its size in the atlas, in pixels. */
  readonly svg: string;
  /** The point that lands on the position a view gives, in pixels. The centre when absent. */
  readonly anchor?: readonly [x: number, y: number];
  /**
   * A tile is laid edge to edge with others. It keeps its transparent margins, and its border pixels are repeated
   * outward in the atlas, so that no seam shows at any zoom.
   */
  readonly tile?: boolean;
}
