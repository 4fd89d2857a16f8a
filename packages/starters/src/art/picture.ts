/** Rows of pixels, each a letter of a palette. */
export type Picture = readonly string[];

export const CLEAR = ".";
/** The side of a frame or a tile. */
export const CELL = 16;
/** Every palette gives this letter to its outline. */
const OUTLINE = "k";

/** Reads rows that are parted by white space. */
export function picture(text: string): Picture {
  const rows = text.trim().split(/\s+/);
  const width = widthOf(rows);
  for (const [y, row] of rows.entries()) {
    if (row.length !== width) throw new Error(`row ${y + 1}, "${row}", has ${row.length} pixels, not ${width}`);
  }
  return rows;
}

/** Reads frames that stand side by side, parted by spaces. */
export function strip(text: string): Picture[] {
  const lines = text
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/ +/));
  const count = lines[0]?.length ?? 0;
  for (const [y, line] of lines.entries()) {
    if (line.length !== count) throw new Error(`row ${y + 1} has ${line.length} frames, not ${count}`);
  }
  return Array.from({ length: count }, (_, i) => picture(lines.map((line) => line[i]).join("\n")));
}

export function widthOf(source: Picture): number {
  return source[0]?.length ?? 0;
}

export function pixelAt(source: Picture, x: number, y: number): string {
  return source[y]?.[x] ?? CLEAR;
}

export function paint(width: number, height: number, colorAt: (x: number, y: number) => string): Picture {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => colorAt(x, y)).join(""));
}

/** A picture, and where its top left corner goes. */
export type Part = readonly [picture: Picture, x: number, y: number];

/** Lays each part over those before it. What falls outside is cut off. */
export function compose(width: number, height: number, parts: readonly Part[]): Picture {
  const rows = Array.from({ length: height }, () => Array<string>(width).fill(CLEAR));
  for (const [source, left, top] of parts) {
    for (const [y, line] of source.entries()) {
      const row = rows[top + y];
      for (const [x, color] of [...line].entries()) {
        if (color !== CLEAR && row?.[left + x]) row[left + x] = color;
      }
    }
  }
  return rows.map((row) => row.join(""));
}

export function cell(...parts: readonly Part[]): Picture {
  return compose(CELL, CELL, parts);
}

/** Draws a line around the shape, in the clear pixels that touch it. */
export function outline(source: Picture, color: string = OUTLINE): Picture {
  const shows = (x: number, y: number): boolean => pixelAt(source, x, y) !== CLEAR;
  return paint(widthOf(source), source.length, (x, y) => {
    if (shows(x, y)) return pixelAt(source, x, y);
    return shows(x - 1, y) || shows(x + 1, y) || shows(x, y - 1) || shows(x, y + 1) ? color : CLEAR;
  });
}

/** A cell of parts with one outline around them all. */
export function figure(...parts: readonly Part[]): Picture {
  return outline(cell(...parts));
}

export function recolor(source: Picture, swaps: Readonly<Record<string, string>>): Picture {
  return source.map((row) => Array.from(row, (color) => swaps[color] ?? color).join(""));
}

export function enlarge(source: Picture, times: number): Picture {
  return paint(widthOf(source) * times, source.length * times, (x, y) =>
    pixelAt(source, Math.floor(x / times), Math.floor(y / times)),
  );
}

/** One of a strip's frames. */
export function nth(frames: readonly Picture[], index: number): Picture {
  const frame = frames[index];
  if (!frame) throw new Error(`there is no frame ${index} among ${frames.length}`);
  return frame;
}
