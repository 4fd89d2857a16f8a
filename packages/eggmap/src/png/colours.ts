import { INDEXED, type Png } from "./chunks.js";

export type CopyPixel = (row: Uint8Array, index: number, into: Uint8Array, at: number) => void;

/** What writes a pixel of one of the image's rows as RGBA. */
export function pixelCopier({ colourType, depth, channels, palette, transparency }: Png): CopyPixel {
  const most = (1 << depth) - 1;
  const sample = (row: Uint8Array, index: number): number => {
    if (depth === 8) return row[index] as number;
    if (depth === 16) return 256 * (row[2 * index] as number) + (row[2 * index + 1] as number);
    return ((row[(index * depth) >> 3] as number) >> (8 - depth - ((index * depth) & 7))) & most;
  };
  if (colourType === INDEXED) {
    const colours = new Uint8Array(4 * (most + 1)).map((_, at) =>
      at % 4 === 3 ? (transparency?.[at >> 2] ?? 255) : (palette?.[at - (at >> 2)] ?? 0),
    );
    return (row, index, into, at) => {
      const from = 4 * sample(row, index);
      for (let channel = 0; channel < 4; channel++) into[at + channel] = colours[from + channel] as number;
    };
  }

  // With no alpha channel, one colour may stand for clear.
  const [keyRed, keyGreen, keyBlue] = [0, 2, 4].map((at) => {
    const from = channels < 3 ? 0 : at;
    return transparency?.length === 2 * channels ? 256 * (transparency[from] ?? 0) + (transparency[from + 1] ?? 0) : -1;
  });
  const scale = 255 / most;
  return (row, index, into, at) => {
    const first = index * channels;
    const red = sample(row, first);
    const green = channels < 3 ? red : sample(row, first + 1);
    const blue = channels < 3 ? red : sample(row, first + 2);
    const keyedOut = red === keyRed && green === keyGreen && blue === keyBlue;
    const alpha = channels % 2 === 0 ? sample(row, first + channels - 1) : keyedOut ? 0 : most;
    // Storing drops the fraction, so adding a half rounds.
    into[at] = red * scale + 0.5;
    into[at + 1] = green * scale + 0.5;
    into[at + 2] = blue * scale + 0.5;
    into[at + 3] = alpha * scale + 0.5;
  };
}
