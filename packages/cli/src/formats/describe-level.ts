import { printable } from "@gridcade/diagnostics";
import { kindOf, NUMBERS, walkRoad } from "@gridcade/game-tower-defense/rules";
import { type Board, type Level, layoutBoard, type Spawn } from "@gridcade/tdl-parser";
import { plural } from "../plural.js";
import { factTable } from "./fact-table.js";

const LARGEST_PICTURE = { width: 60, height: 40 };
const MOST_WAVES_LISTED = 100;
const PLANTS = ["none", "bushes and flowers", "bushes, flowers and trees"];

/** What `inspect --format json` prints. Scripts are written against these keys. */
export function summarizeLevel(level: Level): object {
  const { musicPath, life, money, water, plants } = level;
  const { width, height, start, end, steps } = layoutBoard(level);
  const waves = level.waves.map((wave) => wave.map(({ id, delay }) => [id, delay]));
  return {
    music: musicPath,
    life,
    money,
    water,
    plants,
    width,
    height,
    start: [start.x, start.y],
    end: [end.x, end.y],
    steps,
    waves,
  };
}

export function describeLevel(path: string, level: Level): string {
  const board = layoutBoard(level);
  const { start, end } = board;
  const unlisted = level.waves.length - MOST_WAVES_LISTED;
  const rows = [
    ["lives", level.life],
    ["money", level.money],
    ["music", printable(level.musicPath)],
    ["plants", PLANTS[level.plants]],
    ["board", `${board.width} x ${board.height}, ${level.water ? "ringed with water" : "no water"}`],
    ["path", `${plural(board.steps, "step")}, from (${start.x},${start.y}) to (${end.x},${end.y})`],
    ...level.waves.slice(0, MOST_WAVES_LISTED).map((wave, index) => [`wave ${index + 1}`, describeWave(wave)]),
    ...(unlisted > 0 ? [["…", `${plural(unlisted, "more wave")}; --format json lists them all`]] : []),
  ];
  return factTable(path, rows, picture(board));
}

function describeWave(wave: readonly Spawn[]): string {
  const counts = new Map<string, number>();
  let [seconds, health] = [0, 0];
  for (const { id, delay } of wave) {
    counts.set(kindOf(id), (counts.get(kindOf(id)) ?? 0) + 1);
    seconds += delay;
    health += NUMBERS.monsters[kindOf(id)].health;
  }
  const monsters = [...counts].map(([kind, count]) => plural(count, kind.replace("-", " "))).join(", ");
  return `${monsters}: ${health} health over ${Number(seconds.toFixed(2))} s`;
}

function picture(board: Board): string[] {
  const { width, height, land, start, end } = board;
  if (width > LARGEST_PICTURE.width || height > LARGEST_PICTURE.height) return [];
  const onLand = (x: number, y: number): boolean =>
    x >= land.x && y >= land.y && x < land.x + land.width && y < land.y + land.height;
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x): string => (onLand(x, y) ? "." : "~")),
  );
  const put = (x: number, y: number, mark: string): unknown => rows[y]?.splice(x, 1, mark);
  walkRoad(board, (x, y) => put(x, y, "#"));
  put(start.x, start.y, "S");
  put(end.x, end.y, "E");
  return ["", ...rows.map((row) => `  ${row.join(" ")}`)];
}
