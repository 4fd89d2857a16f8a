import type { Severities } from "@gridcade/diagnostics";
import { type EggMap, findPlayer } from "@gridcade/eggmap";
import { MAX_PORTABLE_SHEET_SIDE, sizeOfPng } from "@gridcade/eggmap/internal";
import { unzipSync } from "fflate";
import type { Place } from "../rules/world.js";

export type Warn = (code: string, message: string, cell?: number, hint?: string) => void;

const PLAYER_Z = 5;
const LAST_SOURCE_SHEET = 11;
const NEEDED_ENTRIES = ["map.dat", "spritesheet.dat", "spritesheet.png"];

export const PORTABLE_SEVERITIES: Severities = Object.fromEntries(
  ["archive", "player", "blocking", "egg", "incubator", "source-sheet", "sheet", "view"].map((name) => [
    `portable-${name}`,
    "error",
  ]),
);

/** Reports all that the original game and its editor need, and the map lacks. */
export function checkPortable(map: EggMap, place: Place | undefined, bytes: Uint8Array, warn: Warn): void {
  const fault = archiveFault(bytes);
  if (fault)
    warn("portable-archive", `the original cannot open an archive ${fault}`, undefined, "gridcade convert rewrites it");
  checkPlayer(map, warn);
  checkElements(map, warn);
  checkSheet(map, warn);
  if (place) checkIncubators(place, warn);
  const { column, row } = map.view;
  if (column < 0 || row < 0 || column >= map.width || row >= map.height)
    warn("portable-view", `the editor's saved view, at column ${column}, row ${row}, is outside the map`);
}

function archiveFault(bytes: Uint8Array): string | undefined {
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  // An archiver writes all its entries alike, so the first header speaks for them.
  if (data.getUint16(4, true) === 45) return "in the ZIP64 form";
  if (data.getUint16(6, true) & 8) return "with data descriptors";
  const missing = new Set(NEEDED_ENTRIES);
  try {
    // The filter sees each name, and lets nothing be inflated.
    unzipSync(bytes, { filter: ({ name }) => missing.delete(name.toLowerCase()) && false });
  } catch {
    return "with such a directory";
  }
  return missing.size > 0 ? "whose entries are in a folder" : undefined;
}

function checkPlayer(map: EggMap, warn: Warn): void {
  const players = map.elements.map(({ type }) => type === "player");
  if (map.layers[PLAYER_Z]?.some((element) => players[element])) return;
  const player = findPlayer(map);
  warn(
    "portable-player",
    `the original needs a player on Z-index ${PLAYER_Z}`,
    player && player.y * map.width + player.x,
  );
}

function checkElements({ elements }: EggMap, warn: Warn): void {
  if (!elements.some(({ type }) => type === "egg"))
    warn("portable-egg", "the original needs an egg element in the sheet, for ducks to lay");
  for (const [index, { type, blocking, sourceSheet }] of elements.entries()) {
    if (!blocking && (type === "egg" || type === "duck" || type === "incubator"))
      warn("portable-blocking", `element ${index} (${type}) does not block, and the original needs it to`);
    if (sourceSheet < 0 || sourceSheet > LAST_SOURCE_SHEET) {
      const cause = `the original's editor knows only 0 to ${LAST_SOURCE_SHEET}`;
      warn("portable-source-sheet", `element ${index} comes from source sheet ${sourceSheet}, and ${cause}`);
    }
  }
}

function checkSheet({ sheet, elements, tileWidth, tileHeight }: EggMap, warn: Warn): void {
  const { width, height } = sizeOfPng(sheet);
  const side = MAX_PORTABLE_SHEET_SIDE;
  if (width <= side && height <= side) return;
  const most = Math.floor(side / tileWidth) * Math.floor(side / tileHeight);
  warn(
    "portable-sheet",
    `the sheet is ${width} x ${height} pixels, and the original may cut its tiles wrongly past ${side} a side`,
    undefined,
    elements.length < most
      ? "paint a tile that is new to the map in the editor, and save: the sheet is laid out again"
      : `at most ${most} elements fit, and the map has ${elements.length}`,
  );
}

function checkIncubators({ map, things, bare }: Place, warn: Warn): void {
  for (const { type, cell } of things) {
    if (type !== "incubator" || bare.duck.canEnter((cell + map.width) % (map.width * map.height))) continue;
    warn("portable-incubator", "the original hatches ducks only below an incubator, and that cell is not free", cell);
  }
}
