import { cellIndex } from "@gridcade/grid-collision";
import type { Dungeon } from "./dungeon.js";

const codeOf = (sign: string): number => sign.charCodeAt(0);
const [SOLID, OPEN] = [codeOf("#"), codeOf(".")];

/** A line a row, with no final line break: `#` is solid, `.` open, `<` the entrance and `>` the exit. */
export function toAscii(dungeon: Pick<Dungeon, "width" | "height" | "blocked" | "entrance" | "exit">): string {
  const { width, height, blocked, entrance, exit } = dungeon;
  if (blocked.length !== width * height)
    throw new RangeError(`blocked has ${blocked.length} cells, and the dungeon is ${width} x ${height}`);
  for (const { x, y } of [entrance, exit])
    if (cellIndex({ width, height }, x, y) < 0) throw new RangeError(`the stairs at ${x}, ${y} are off the dungeon`);
  const codes = new Array<number>(width).fill(SOLID);
  const lines: string[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) codes[x] = blocked[y * width + x] ? SOLID : OPEN;
    if (y === entrance.y) codes[entrance.x] = codeOf("<");
    if (y === exit.y) codes[exit.x] = codeOf(">");
    lines.push(String.fromCharCode(...codes));
  }
  return lines.join("\n");
}
