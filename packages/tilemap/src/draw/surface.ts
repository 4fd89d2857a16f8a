// What is used of `@gridcade/render-loop`, declared here so that the package and its types install alone.

export interface Look {
  readonly flip?: boolean;
  readonly flipY?: boolean;
  readonly tint?: string;
  readonly alpha?: number;
}

/** The part of render-loop's `Surface` that a map is drawn with. */
export interface MapSurface {
  /** In seconds. */
  readonly time: number;
  readonly visible: { readonly left: number; readonly top: number; readonly right: number; readonly bottom: number };
  /** Fills the rectangle whose corner is `column` widths and `row` heights from (0, 0). */
  tile(
    name: string,
    column: number,
    row: number,
    width: number,
    options: Look & { readonly height?: number; readonly flipDiagonal?: boolean },
  ): void;
  /** Only a background colour needs it. */
  rect(x: number, y: number, width: number, height: number, color: string): void;
  /** Draws about a centre. Only rotated objects need it. */
  sprite(
    name: string,
    x: number,
    y: number,
    options: Look & { readonly rotation?: number; readonly scaleX?: number; readonly scaleY?: number },
  ): void;
}

/** An `Atlas` of render-loop: an image's URL, and the rectangle of each sprite in it. */
export interface MapAtlas {
  readonly image: string;
  readonly frames: Record<
    string,
    { readonly x: number; readonly y: number; readonly width: number; readonly height: number }
  >;
  readonly transparentColor?: string;
}
