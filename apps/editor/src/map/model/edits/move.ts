import { indexOf, onMap, within } from "../area.js";
import type { WorkingMap } from "../working-map.js";
import { carrier } from "./carrier.js";
import { autotileAround, empty, readSelection, type Selection } from "./selection.js";

/** Returns a function that shows the selection at a distance from where it began. What leaves the map is lost. */
export function move(working: WorkingMap, selection: Selection): (byX: number, byY: number) => Selection | undefined {
  const { grid } = working;
  const { width, height, wrap } = selection;
  const planes = readSelection(working, selection);
  const carry = carrier(working, selection);

  return (byX, byY) => {
    working.rewind();
    if (byX === 0 && byY === 0) return selection;
    empty(working, selection);
    const arrived = new Set<number>();
    for (const { z, cells } of planes) {
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const element = cells[y * width + x] as number;
          const cell = element < 0 ? -1 : indexOf(grid, selection.x + byX + x, selection.y + byY + y, wrap);
          if (cell < 0) continue;
          grid.set(z, cell, element);
          if (working.element(element).type === "passage") arrived.add(cell);
        }
      }
    }
    const landed = { x: selection.x + byX, y: selection.y + byY, width, height };
    carry({
      area: landed,
      placed: ({ x, y }) => onMap(grid, landed.x + x, landed.y + y, wrap),
      cameFrom: (place) => place,
      arrived,
    });
    const area = within(grid, landed, wrap);
    const { takes } = selection;
    const moved: Selection | undefined = area && {
      ...selection,
      ...area,
      takes: takes && ((x, y, z) => takes(x - byX, y - byY, z)),
    };
    autotileAround(working, selection);
    if (moved) autotileAround(working, moved);
    return moved;
  };
}
