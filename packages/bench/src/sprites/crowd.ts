// What every engine of the `sprites` suite is given to draw.
import { createRandom, nextFloat } from "@gridcade/random";

export const [WIDTH, HEIGHT] = [800, 600];
/** A tile's side in pixels, and the map's in tiles. */
export const [TILE, MAP_SIDE] = [32, 100];
export const SPRITE = 12;
/** There are so many tiles in the atlas's top row, and so many sprites below them. */
export const KINDS = 8;
const TINTS = 200;

export interface Work {
  readonly count: number;
  /** Each sprite spins, and has a tint. */
  readonly rotated?: boolean;
  /** The sprites are sorted by their y, over a tile map that scrolls. All stay in sight. */
  readonly onMap?: boolean;
}

/** Speeds are for one frame. */
export interface Body {
  x: number;
  y: number;
  rotation: number;
  byX: number;
  byY: number;
  readonly spin: number;
  readonly frame: string;
  readonly tint: string;
}

export interface Crowd {
  readonly bodies: readonly Body[];
  /** The world point at the canvas's top-left corner. */
  left: number;
  top: number;
}

/** An engine that is ready to draw. */
export interface Stage {
  readonly canvas: HTMLCanvasElement;
  /** One whole frame of the engine, which shows the crowd as it is now. */
  render(): void;
}

export const FRAMES = Array.from({ length: 2 * KINDS }, (_, at) => {
  const [name, y, side] = at < KINDS ? ["tile", 0, TILE] : ["sprite", TILE + 8, SPRITE];
  return { name: `${name}${at % KINDS}`, x: (at % KINDS) * TILE, y, width: side, height: side };
});

/** Rows of indices into `FRAMES`. */
export const MAP = Array.from({ length: MAP_SIDE }, (_, row) =>
  Array.from({ length: MAP_SIDE }, (_, column) => (column * column + 3 * row) % KINDS),
);

export function newCanvas(width = WIDTH, height = HEIGHT): HTMLCanvasElement {
  return document.body.appendChild(Object.assign(document.createElement("canvas"), { width, height }));
}

/** No frame looks the same when it is turned or mirrored. */
export function paintAtlas(): HTMLCanvasElement {
  const context = newCanvas(KINDS * TILE, 2 * TILE).getContext("2d") as CanvasRenderingContext2D;
  for (const [at, { x, y, width, height }] of FRAMES.entries()) {
    const margin = at < KINDS ? 0 : 1;
    context.fillStyle = `hsl(${(360 * at) / KINDS} 90% ${at < KINDS ? 25 : 60}%)`;
    context.fillRect(x + margin, y + margin, width - 2 * margin, height - 2 * margin);
    context.fillStyle = "white";
    context.fillRect(x + 2, y + 2, 6, 3);
  }
  return context.canvas;
}

export function scatter({ count }: Work): Crowd {
  const random = createRandom(1);
  const pick = (choices: readonly string[]): string => choices[Math.floor(nextFloat(random, 0, choices.length))] ?? "";
  const frames = FRAMES.slice(KINDS).map(({ name }) => name);
  const tints = Array.from(
    { length: TINTS },
    () => `#${Math.floor(nextFloat(random, 0x100000, 0xffffff)).toString(16)}`,
  );
  const bodies = Array.from({ length: count }, () => ({
    x: nextFloat(random, SPRITE, WIDTH - SPRITE),
    y: nextFloat(random, SPRITE, HEIGHT - SPRITE),
    rotation: nextFloat(random, -3, 3),
    byX: nextFloat(random, -1.5, 1.5),
    byY: nextFloat(random, -1.5, 1.5),
    spin: nextFloat(random, -0.1, 0.1),
    frame: pick(frames),
    tint: pick(tints),
  }));
  return { bodies, left: 0, top: 0 };
}

export function move(crowd: Crowd, { rotated, onMap }: Work): void {
  const scroll = onMap ? 1 : 0;
  crowd.left += scroll;
  crowd.top += scroll;
  const { bodies, left, top } = crowd;
  for (const body of bodies) {
    body.x += body.byX + scroll;
    body.y += body.byY + scroll;
    if (body.x < left + SPRITE || body.x > left + WIDTH - SPRITE) body.byX = -body.byX;
    if (body.y < top + SPRITE || body.y > top + HEIGHT - SPRITE) body.byY = -body.byY;
    if (rotated) body.rotation += body.spin;
  }
}
