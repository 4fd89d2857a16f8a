/** A URL, or an image or canvas that is already there. */
export type AtlasImage = string | HTMLImageElement | HTMLCanvasElement;

/** A sprite's place in an atlas, in pixels. */
export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** From the frame's top-left corner; the centre by default. */
  readonly anchorX?: number;
  readonly anchorY?: number;
}

interface AtlasOptions {
  /** Its sprites are then called `"name/sprite"`. If it has no animations, `"name"` alone plays all its frames. */
  readonly name?: string;
  /** The anchor of all its frames, in fractions of their untrimmed size: `{ x: 0.5, y: 1 }` is the feet. */
  readonly anchor?: Point;
  /** How many of its pixels make one world unit; 1 by default. */
  readonly pixelsPerUnit?: number;
  /** The free pixels around each frame. With 4 or more, small sprites are drawn from a smoothly reduced copy. */
  readonly padding?: number;
  /** A colour key, as `"#rrggbb"`: pixels of this colour are not drawn. */
  readonly transparentColor?: string;
}

/** One image that holds many sprites, each under its name. */
export interface Atlas extends AtlasOptions {
  readonly image: AtlasImage;
  readonly frames: Readonly<Record<string, Frame>>;
}

/**
 * The JSON that Aseprite or TexturePacker exports, as a hash or as an array.
 *
 * @example createView({ canvas, atlases: [{ ...json, image: url, name: "hero" }], draw });
 */
export interface ExportedAtlas extends AtlasOptions {
  /** By default `meta.image`, as a URL from the page. */
  readonly image?: AtlasImage;
  /** For a multipack: each image under the file name that the JSON gives it. */
  readonly images?: Readonly<Record<string, AtlasImage>>;
  readonly frames?: ExportedFrames;
  readonly textures?: readonly {
    readonly image?: string;
    readonly scale?: number | string;
    readonly frames: ExportedFrames;
  }[];
  /** Each is a list of the names of frames. */
  readonly animations?: Readonly<Record<string, readonly string[]>>;
  readonly meta?: {
    readonly app?: string;
    readonly image?: string;
    readonly scale?: number | string;
    readonly frameTags?: readonly Tag[];
    readonly slices?: readonly Slice[];
  };
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Size {
  readonly w: number;
  readonly h: number;
}

type ExportedFrames = readonly ExportedFrame[] | Readonly<Record<string, ExportedFrame>>;

export interface ExportedFrame {
  readonly filename?: string;
  /** Its size is the upright one, even when it lies rotated. */
  readonly frame: Point & Size;
  /** A quarter turn clockwise. */
  readonly rotated?: boolean;
  readonly trimmed?: boolean;
  readonly spriteSourceSize?: Point & Partial<Size>;
  readonly sourceSize?: Size;
  /** In fractions of `sourceSize`. TexturePacker calls it `anchor` for PixiJS and Phaser. */
  readonly pivot?: Point;
  readonly anchor?: Point;
  /** In milliseconds. */
  readonly duration?: number;
}

export interface Tag {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly direction?: string;
  readonly repeat?: number | string;
}

export interface Slice {
  readonly name?: string;
  /** Each holds from its frame until the next. Its pivot is in pixels, from the corner of its bounds. */
  readonly keys: readonly { readonly frame: number; readonly bounds: Point & Partial<Size>; readonly pivot?: Point }[];
}
