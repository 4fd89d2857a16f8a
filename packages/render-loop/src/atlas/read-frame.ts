import type { ExportedFrame, Frame, Point, Slice } from "../drawing/atlas.js";

const USUAL_DURATION_MS = 100;

/** A frame of any kind of atlas. All but `x` and `y` are as it stands upright. */
export interface Cel extends Required<Frame> {
  readonly name: string;
  readonly rotated: boolean;
  /** Where it lies in the untrimmed picture, from whose corner its anchor counts too. */
  readonly left: number;
  readonly top: number;
  readonly fullWidth: number;
  readonly fullHeight: number;
  /** In milliseconds. */
  readonly duration: number;
}

/** The pivot, in pixels, of the first slice that has one on this frame. */
export function slicePivot(slices: readonly Slice[], index: number): Point | undefined {
  for (const { keys } of slices) {
    const key = keys.findLast(({ frame }) => frame <= index);
    if (key?.pivot) return { x: key.bounds.x + key.pivot.x, y: key.bounds.y + key.pivot.y };
  }
  return undefined;
}

/** `anchor`, in fractions, overrides the frame's own; `pivot`, in pixels, stands in for it. */
export function readFrame(name: string, entry: Frame | ExportedFrame, anchor?: Point, pivot?: Point): Cel {
  const given: Partial<Frame & ExportedFrame> = entry ?? {};
  const { frame, spriteSourceSize, sourceSize } = given;
  const number = (what: string, value: unknown, least = 0): number => {
    if (Number.isFinite(value) && (value as number) >= least) return value as number;
    const wanted = Number.isFinite(value) ? `at least ${least}` : "a number";
    throw new Error(
      `the ${what} of the frame "${name}" must be ${wanted}; got ${typeof value === "string" ? `"${value}"` : value}`,
    );
  };
  const any = Number.NEGATIVE_INFINITY;
  const [x, y] = [number("x", (frame ?? given).x), number("y", (frame ?? given).y)];
  const width = frame ? number("w", frame.w) : number("width", given.width);
  const height = frame ? number("h", frame.h) : number("height", given.height);
  const fullWidth = number("sourceSize.w", sourceSize?.w ?? width);
  const fullHeight = number("sourceSize.h", sourceSize?.h ?? height);
  const share = anchor ?? given.pivot ?? given.anchor;
  return {
    name,
    x,
    y,
    width,
    height,
    fullWidth,
    fullHeight,
    rotated: Boolean(given.rotated),
    left: number("spriteSourceSize.x", spriteSourceSize?.x ?? 0, any),
    top: number("spriteSourceSize.y", spriteSourceSize?.y ?? 0, any),
    anchorX: number("anchor's x", share ? share.x * fullWidth : (given.anchorX ?? pivot?.x ?? fullWidth / 2), any),
    anchorY: number("anchor's y", share ? share.y * fullHeight : (given.anchorY ?? pivot?.y ?? fullHeight / 2), any),
    duration: number("duration", given.duration ?? USUAL_DURATION_MS),
  };
}
