/** Fills `count` bars with one pattern, and the last of them with `turn`. */
export function bars(count: number, pattern: string, turn: string = pattern): string {
  return `${`${pattern} | `.repeat(count - 1)}${turn}`;
}

// One bar each, of sixteen steps, which both tracks play.
export const rest = "-:16";
export const octaves = "1:2 8:2 1:2 8:2 1:2 8:2 1 8 5 8";
export const floor = "x:4 x:4 x:4 x:4";
export const backbeat = "-:4 x:8 x:4";
export const fill = "-:4 x:4 x? x? x:2 x x? x x!";
export const roll = "x?:2 x?:2 x?:2 x?:2 x? x? x? x? x x x! x!";
export const offbeat = "-:2 x:2 -:2 x:2 -:2 x:2 -:2 x x?";
export const sizzle = "x? x? x! x? x? x? x! x? x? x? x! x? x? x? x! x";

/** Eight bars, opened by one stroke. */
export const splash = `x:16 | ${bars(7, rest)}`;
