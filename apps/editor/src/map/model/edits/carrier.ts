import type { Passage } from "@gridcade/eggmap";
import { type Area, type Cell, indexOf, onMap, placeIn } from "../area.js";
import type { WorkingMap } from "../working-map.js";
import { holdsPassage, type Selection } from "./selection.js";
import { GROUND } from "./terrain.js";

/** Where a selection has been put down. A place counts from the top left of the selection, or of `area`. */
interface Landing {
  readonly area: Area;
  /** The cell that a place of the selection is now on; none if it has left the map. */
  placed(place: Cell): Cell | undefined;
  /** The place of the selection that a place of `area` came from. */
  cameFrom(place: Cell): Cell;
  /** The cells that a passage has come to. */
  readonly arrived: ReadonlySet<number>;
}

/** Called before a selection is lifted. Gives what makes passages and exits follow it, those of other maps too. */
export function carrier(working: WorkingMap, selection: Selection): (landing: Landing) => void {
  const { grid } = working;
  const size = { width: grid.width, height: grid.height };
  const withGround = selection.layers.includes(GROUND);
  const held = new Set(
    working
      .placed("passage")
      .map(({ cell }) => cell)
      .filter((cell) => holdsPassage(working, selection, { x: cell % size.width, y: Math.floor(cell / size.width) })),
  );
  const isHeld = ({ x, y }: Cell): boolean => held.has(indexOf(size, x, y));
  // An exit is a place: it follows the ground there, or the passage that stands on it.
  const follows = (cell: Cell): boolean => isHeld(cell) || (withGround && placeIn(size, selection, cell) !== undefined);
  const passages = working.header.meta.passages ?? [];

  return ({ area, placed, cameFrom, arrived }) => {
    const carried = (cell: Cell): Cell | undefined => placed(placeIn(size, selection, cell) as Cell);
    const forth = (cell: Cell): Cell | undefined => (follows(cell) ? carried(cell) : cell);
    const back = (cell: Cell): Cell => {
      const place = placeIn(size, area, cell);
      const from = place && cameFrom(place);
      const old = from && onMap(size, selection.x + from.x, selection.y + from.y, true);
      return old && follows(old) ? old : cell;
    };
    working.setPassages(
      passages.flatMap((passage): Passage[] => {
        if (!isHeld(passage) && arrived.has(indexOf(size, passage.x, passage.y))) return [];
        const from = isHeld(passage) ? carried(passage) : passage;
        const to = passage.to.map === undefined ? forth(passage.to) : passage.to;
        return from && to ? [{ ...passage, ...from, to: { ...passage.to, ...to } }] : [];
      }),
    );
    if (withGround || held.size > 0) working.addMove({ forth, back });
  };
}
