import type { ElementType } from "@gridcade/eggmap";
import { CATALOGUE, NEIGHBOURS, PIER_ENDS } from "@gridcade/game-egg-hunter/maps";
import { blockOf } from "../edits/blocks.js";
import { samePixels } from "../sheets/picture.js";
import { sourceIndexOf } from "../sheets/png-sheet.js";
import type { Tile } from "../sheets/tile.js";
import { type Orientation, swapsSides, turnRows, turnSize, turnStep } from "./orientation.js";

/** Where a turned tile is looked for. An `.ehm` cannot flip a tile, so another has to stand in for it. */
export interface TileSource {
  readonly kit: ReadonlyMap<string, Tile>;
  readonly tiles: readonly Tile[];
  /** Scenery that has no counterpart gets a new tile, with its picture turned. */
  readonly turnsPictures: boolean;
}

const SCENERY: readonly ElementType[] = ["decor", "water", "rail"];

/** Whether a turned copy of its picture could stand in for it. Characters and the kit's drawings stay upright. */
export const isTurnable = ({ name, type }: Tile): boolean => !name && SCENERY.includes(type);

/** Of the kit's drawings that are no terrain, those that have a side. A rock or an egg is right whichever way up the map is. */
const hasDirection = (name: string): boolean => blockOf(name) !== undefined || name === "signpost";

/** A terrain's piece is named for the neighbours that it joins, so its counterpart joins the turned ones. */
function turnPiece(name: string, orientation: Orientation): string {
  const ways = NEIGHBOURS.map(([x, y]) => {
    const step = turnStep(orientation, { x, y });
    return NEIGHBOURS.findIndex(([byX, byY]) => byX === step.x && byY === step.y);
  });
  const side = (PIER_ENDS as readonly string[]).indexOf(name);
  if (side >= 0) return PIER_ENDS[ways[side] as number] as string;
  const terrain = CATALOGUE.get(name)?.terrain;
  if (terrain === "pier" && swapsSides(orientation)) return name === "pier-h" ? "pier-v" : "pier-h";
  const turnMask = (mask: number): number => ways.reduce((sum, way, bit) => sum | (((mask >> bit) & 1) << way), 0);
  return terrain ? name.replace(/\d+/, (mask) => String(turnMask(Number(mask)))) : name;
}

/** With no colour left under what is transparent, which paint programs fill as they please. */
function visible(pixels: Uint8Array): Uint8Array {
  const copy = new Uint8Array(pixels);
  for (let at = 0; at < copy.length; at += 4) if (copy[at + 3] === 0) copy.fill(0, at, at + 3);
  return copy;
}

function turnPicture(tile: Tile, orientation: Orientation): Tile {
  const pixels = new Uint8Array(turnRows(orientation, tile, new Uint32Array(visible(tile.pixels).buffer)).buffer);
  const frames = tile.frames?.map((frame) => turnPicture(frame, orientation));
  const source = { sourceSheet: 0, sourceIndex: sourceIndexOf(pixels) };
  return { ...tile, ...turnSize(orientation, tile), ...source, pixels, ...(frames && { frames }) };
}

const hashes = new WeakMap<Uint8Array, number>();

function hashOf({ pixels }: Tile): number {
  if (!hashes.has(pixels)) hashes.set(pixels, sourceIndexOf(visible(pixels)));
  return hashes.get(pixels) as number;
}

/**
 * The tile that shows this one turned, which may be itself; none if there is no such tile. The kit's are known by name.
 * Any other is known by its pixels, and must play the same.
 */
export function counterpartOf(tile: Tile, orientation: Orientation, source: TileSource): Tile | undefined {
  if (tile.name) {
    if (hasDirection(tile.name)) return undefined;
    const name = turnPiece(tile.name, orientation);
    return name === tile.name ? tile : source.kit.get(name);
  }
  const turned = turnPicture(tile, orientation);
  const shows = (other: Tile): boolean =>
    other.type === tile.type &&
    other.z === tile.z &&
    other.blocking === tile.blocking &&
    other.width === turned.width &&
    hashOf(other) === turned.sourceIndex &&
    samePixels(visible(other.pixels), turned.pixels);
  if (shows(tile)) return tile;
  return source.tiles.find(shows) ?? (source.turnsPictures && isTurnable(tile) ? turned : undefined);
}
