import { SHEPHERD } from "../rules/index.js";

/** A shepherd's view of a floor drawn as text: `#` a wall, `.` lit floor, `,` remembered floor, `?` the unknown. */
export function viewOf(picture, changes = {}) {
  const rows = picture.trim().split(/\s+/);
  const marks = [...rows.join("")];
  const lit = Array(Math.ceil(marks.length / 32)).fill(0);
  marks.forEach((mark, cell) => {
    if (mark === "." || mark === "#") lit[cell >> 5] |= 1 << (cell & 31);
  });
  return {
    ...{ seat: SHEPHERD, tick: 100, outcome: "playing", floor: 1, floors: 5, lesson: false, dice: [], diceTaken: 0 },
    ...{
      width: rows[0].length,
      height: rows.length,
      cells: marks.join("").replaceAll(",", ".").replaceAll("?", " "),
      lit,
    },
    ...{ creatures: [], monsters: [], things: [], boulders: [], gas: [] },
    ...changes,
  };
}

export function walker(x, y, changes = {}) {
  return { x, y, fromX: x, fromY: y, stepped: 1, stride: 1, facing: 1, ...changes };
}

export function creature(x, y, changes = {}) {
  const looks = { id: 1, name: "Bok", kind: "brute", quirk: "greedy", intent: "idle", below: false };
  return walker(x, y, { ...looks, health: 5, maxHealth: 5, belly: 100, blade: 0, ...changes });
}
