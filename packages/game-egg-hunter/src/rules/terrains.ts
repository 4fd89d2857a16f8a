import { createRandom, nextInt, noise } from "@gridcade/random";

/** What is drawn in pieces that join their neighbours. */
export const TERRAINS = ["sea", "meadow", "dune", "frost", "pond", "trail", "pier", "rail", "fence"] as const;
export type TerrainName = (typeof TERRAINS)[number];

/** A mask has a bit for each neighbour that joins, in this order: the sides from north, the corners from north-east. */
export const NEIGHBOURS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
] as const;

const SURROUNDED = 255;

/** A corner shows only between two sides that join. */
function blob(mask: number): number {
  const sides = mask & 15;
  const between = sides & ((sides >> 1) | (sides << 3));
  return sides | (mask & (between << 4));
}

/** The drawings that fit a cell, each as often as it should come up. Any pier fits: its planks run the way it leads. */
export function piecesFor(terrain: TerrainName, mask: number): string[] {
  if (terrain === "sea") return ["sea", "sea-calm"];
  if (terrain === "pier") return ["pier-h", "pier-v"];
  if (terrain === "trail" || terrain === "rail" || terrain === "fence") return [`${terrain}-${mask & 15}`];
  const variants = mask !== SURROUNDED ? [""] : terrain === "pond" ? ["", "-1"] : ["", "", "-1", "-2", "-3"];
  return variants.map((variant) => `${terrain}-${blob(mask)}${variant}`);
}

export function allPieces(terrain: TerrainName): Set<string> {
  return new Set([...Array(SURROUNDED + 1).keys()].flatMap((mask) => piecesFor(terrain, mask)));
}

/** The same cell always takes the same one. */
export function pickPiece<Piece>(terrain: TerrainName, pieces: readonly Piece[], x: number, y: number): Piece {
  const salt = terrain === "sea" ? 1 : terrain === "pond" ? 5 : 2;
  return pieces[pieces.length === 1 ? 0 : Math.floor(noise(salt, x, y) * pieces.length)] as Piece;
}

export const PIER_ENDS = ["pier-end-n", "pier-end-e", "pier-end-s", "pier-end-w"] as const;

/** The last plank, on a cell of land that a pier leads to. */
export function pierEnd(drawingAt: (byX: number, byY: number) => string | undefined): string | undefined {
  return PIER_ENDS.find((_, side) => {
    const [byX, byY] = NEIGHBOURS[side] as (typeof NEIGHBOURS)[number];
    return drawingAt(byX, byY) === (byX === 0 ? "pier-v" : "pier-h");
  });
}

/** By its name, so that a tile has one identity in every map and every release. */
export function sourceIndexOf(drawing: string, frame: number): number {
  return nextInt(createRandom(`${drawing} ${frame}`), 100_000, 0x7fffffff);
}
