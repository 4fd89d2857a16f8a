import type { Cell, Size } from "../area.js";

export const TURNS = ["flipAcross", "flipDown", "rotateLeft", "rotateRight"] as const;
/** A flip or a quarter turn. */
export type Turn = (typeof TURNS)[number];

/** One of the eight ways that a rectangle can lie: where a step to the right now leads, and a step down. */
export interface Orientation {
  readonly right: Cell;
  readonly down: Cell;
}

export const ORIENTATIONS: Record<Turn, Orientation> = {
  flipAcross: { right: { x: -1, y: 0 }, down: { x: 0, y: 1 } },
  flipDown: { right: { x: 1, y: 0 }, down: { x: 0, y: -1 } },
  rotateLeft: { right: { x: 0, y: -1 }, down: { x: 1, y: 0 } },
  rotateRight: { right: { x: 0, y: 1 }, down: { x: -1, y: 0 } },
};

export function turnStep({ right, down }: Orientation, { x, y }: Cell): Cell {
  // `|| 0` is for -0.
  return { x: right.x * x + down.x * y || 0, y: right.y * x + down.y * y || 0 };
}

export function followedBy(first: Orientation | undefined, turn: Turn): Orientation {
  const next = ORIENTATIONS[turn];
  return first ? { right: turnStep(next, first.right), down: turnStep(next, first.down) } : next;
}

export function inverseOf({ right, down }: Orientation): Orientation {
  return { right: { x: right.x, y: down.x }, down: { x: right.y, y: down.y } };
}

export const isUnturned = ({ right, down }: Orientation): boolean => right.x === 1 && down.y === 1;
export const swapsSides = ({ right }: Orientation): boolean => right.x === 0;

export function turnSize(orientation: Orientation, { width, height }: Size): Size {
  return swapsSides(orientation) ? { width: height, height: width } : { width, height };
}

/** Where a cell of a rectangle goes, from its top left before and after. */
export function turnCell(orientation: Orientation, { width, height }: Size, cell: Cell): Cell {
  const far = turnStep(orientation, { x: width - 1, y: height - 1 });
  const { x, y } = turnStep(orientation, cell);
  return { x: x - Math.min(0, far.x), y: y - Math.min(0, far.y) };
}

/** Turns cells or pixels that go row by row. */
export function turnRows<Items extends Int16Array | Uint32Array>(
  orientation: Orientation,
  size: Size,
  items: Items,
): Items {
  const { width } = turnSize(orientation, size);
  const placeOf = ({ x, y }: Cell): number => y * width + x;
  const first = placeOf(turnCell(orientation, size, { x: 0, y: 0 }));
  const [across, down] = [placeOf(orientation.right), placeOf(orientation.down)];
  const turned = items.slice() as Items;
  for (let y = 0, at = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++) turned[first + x * across + y * down] = items[at++] as number;
  }
  return turned;
}
