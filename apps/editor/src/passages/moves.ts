import { type Cell, indexOf, type Size } from "../map/model/area.js";

/** An edit that took cells elsewhere, which the passages of other maps have to follow. None for a cell that is lost. */
export interface Move {
  forth(cell: Cell): Cell | undefined;
  back(cell: Cell): Cell | undefined;
  /** Names a flip or a rotation of the whole map. */
  readonly turn?: string;
}

interface Side {
  readonly size: Size;
  /** Where one of its cells is on the other side. */
  place(cell: Cell): Cell;
}

/** A move of the whole map. An exit that was off the map already stays as it is. */
export function reframing(before: Side, after: Side): Move {
  const isOn = ({ size }: Side, { x, y }: Cell): boolean => indexOf(size, x, y) >= 0;
  const cross = (from: Side, to: Side) => (cell: Cell) => {
    if (!isOn(from, cell)) return cell;
    return isOn(to, from.place(cell)) ? from.place(cell) : undefined;
  };
  return { forth: cross(before, after), back: cross(after, before) };
}

export function shifting(from: Size, to: Size, offset: Cell): Move {
  return reframing(
    { size: from, place: ({ x, y }) => ({ x: x + offset.x, y: y + offset.y }) },
    { size: to, place: ({ x, y }) => ({ x: x - offset.x, y: y - offset.y }) },
  );
}

/** Where an exit was, and where it is now. It is plain data, for a draft. */
export interface MovedExit {
  readonly from: Cell;
  readonly to?: Cell;
}

export const sameCell = (a: Cell | undefined, b: Cell | undefined): boolean => a?.x === b?.x && a?.y === b?.y;

export function moveOf(exits: readonly MovedExit[]): Move {
  return {
    forth: (cell) => (exits.find(({ from }) => sameCell(from, cell)) ?? { to: cell }).to,
    back: (cell) => exits.find(({ to }) => sameCell(to, cell))?.from ?? cell,
  };
}

/** How many moves two states of one history have in common. */
export function sharedBy(a: readonly Move[], b: readonly Move[]): number {
  const parting = a.findIndex((move, at) => move !== b[at]);
  return parting < 0 ? a.length : parting;
}

/** Follows a cell from one state of a map to another, which may be earlier, or on another branch of its history. */
export function trace(cell: Cell, from: readonly Move[], to: readonly Move[]): Cell | undefined {
  const shared = sharedBy(from, to);
  const undone = from.slice(shared).reduceRight<Cell | undefined>((at, move) => at && move.back(at), cell);
  return to.slice(shared).reduce<Cell | undefined>((at, move) => at && move.forth(at), undone);
}
