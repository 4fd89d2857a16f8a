/** The world point at the centre of the surface, and how many surface units one world unit takes. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

/** A rectangle by its edges, in world units. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** How one sprite is drawn. An `alpha` goes from 0, unseen, to 1. */
export interface SpriteOptions {
  /** A negative scale mirrors. */
  readonly scale?: number;
  /** In radians, clockwise, about the anchor. */
  readonly rotation?: number;
  /** Mirrors left and right about the anchor. */
  readonly flip?: boolean;
  /** Mirrors top and bottom about the anchor. */
  readonly flipY?: boolean;
  /** Each multiplies `scale` along one of the sprite's own axes. */
  readonly scaleX?: number;
  readonly scaleY?: number;
  /** A CSS colour that the sprite's colours are multiplied by. */
  readonly tint?: string;
  readonly alpha?: number;
  /** For an animation, the seconds since it began; `surface.time` by default. */
  readonly time?: number;
}

/** How one tile is drawn. As in Tiled, the diagonal flip comes first. */
export interface TileOptions extends Pick<SpriteOptions, "flip" | "flipY" | "tint" | "alpha" | "time"> {
  /** Swaps the sprite's x and y axes. */
  readonly flipDiagonal?: boolean;
  /** Of a cell that is not square. */
  readonly height?: number;
}

/** How a rectangle, a circle or a line is drawn. */
export interface ShapeOptions {
  readonly alpha?: number;
  /** Draws an outline this thick, inside the shape's edge, in place of a fill. For a line, its thickness. */
  readonly lineWidth?: number;
}

/** How text is drawn: by default white, aligned left, and 16 surface units high. */
export interface TextOptions {
  readonly size?: number;
  readonly color?: string;
  /** The colour of an outline, which keeps text readable on any ground. */
  readonly outline?: string;
  readonly align?: "left" | "center" | "right";
  /** A CSS font family. */
  readonly font?: string;
  readonly alpha?: number;
  /** Lines are wrapped to this width. */
  readonly maxWidth?: number;
  /** From one line to the next, in the units of `size`; 1.25 times `size` by default. */
  readonly lineHeight?: number;
}

/** The room that a text takes, in world units. It begins half a line above the text's `y`. */
export interface TextSize {
  /** Of its widest line. */
  readonly width: number;
  /** The number of lines times `lineHeight`. */
  readonly height: number;
  readonly lines: readonly string[];
}

/**
 * All that a view can draw. It holds no DOM, so one drawing serves every backend. Positions and sizes are in world
 * units, through the current camera; colours are CSS colours. Each frame starts on layer 0 with no camera.
 */
export interface Surface {
  /** In CSS pixels, or in the units of the view's `size`. */
  readonly width: number;
  readonly height: number;
  /** Seconds of game time, for animation. It stops, speeds up and rewinds with the loop. */
  readonly time: number;
  /** The part of the world that the current camera shows. */
  readonly visible: Bounds;
  /** With no camera, (0, 0) is the top-left corner and a unit is a surface unit. */
  camera(camera?: Camera): void;
  /** Higher layers cover lower ones; within a layer, later calls cover earlier ones. Pass a `y` to sort by depth. */
  layer(layer: number): void;
  /** Draws a sprite or an animation with its anchor, by default its centre, on (x, y). */
  sprite(name: string, x: number, y: number, options?: SpriteOptions): void;
  /** Fills a cell of a grid with a sprite, on whole pixels so that no seam shows. A cell is `size` units square. */
  tile(name: string, column: number, row: number, size?: number, options?: TileOptions): void;
  rect(x: number, y: number, width: number, height: number, color: string, options?: ShapeOptions): void;
  circle(x: number, y: number, radius: number, color: string, options?: ShapeOptions): void;
  line(x: number, y: number, toX: number, toY: number, color: string, options?: ShapeOptions): void;
  /** The middle of its first line is at the height `y`. More lines, from "\n" or `maxWidth`, go below. */
  text(text: string, x: number, y: number, options?: TextOptions): void;
  /** What `text` would draw, through the current camera. */
  measureText(text: string, options?: TextOptions): TextSize;
}
