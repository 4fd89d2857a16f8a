import { printable } from "@gridcade/diagnostics";
import { clamp } from "../../clamp.js";
import type { NewFileOptions } from "../../format.js";

interface StarterComments {
  readonly path: string;
  readonly padding: string;
  readonly waves: string;
}

/** A small level that can be won, on a board of the size asked for, its water included. */
export function starterText({ title, columns, rows }: NewFileOptions, comments: StarterComments): string {
  const ring = Math.min(columns, rows) >= 6 ? 1 : 0;
  const width = Math.max(2, columns - 2 * ring);
  const height = Math.max(2, rows - 2 * ring);
  const across = clamp(width - 3, 1, 8);
  const down = clamp(height - 3, 0, 2);
  const bend = Math.ceil(across / 2);
  const path = down > 0 && across > bend ? `${bend}R${down}D${across - bend}R` : `${across}R`;
  const spareRows = height - 1 - (path.includes("D") ? down : 0);
  const spareColumns = width - 1 - across;
  const top = Math.floor(spareRows / 2);
  const left = Math.min(1, spareColumns);
  return [
    `# ${printable(title)}`,
    "LIFE=20",
    "MONEY=120",
    "",
    `# ${comments.path}`,
    `PATH=${path}`,
    `# ${comments.padding}`,
    `PADDING=${[top, spareRows - top, left, spareColumns - left]}`,
    ...(ring ? [] : ["WATER=0"]),
    "",
    `# ${comments.waves}`,
    "WAVES=",
    "  [(1,1)_(1,1)_(1,1)_(1,1)];",
    "  [(1,1)_(1,1)_(4,2)_(4,1)]",
    "",
  ].join("\n");
}
