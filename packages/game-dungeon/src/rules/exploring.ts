import { type Cell, cellAt } from "@gridcade/grid-collision";
import type { Emit } from "./events.js";
import { stop } from "./flock.js";
import { assign } from "./orders.js";
import { type Find, isShown } from "./sight.js";
import { type Creature, flockOf, type State } from "./state.js";
import { distance, heartOf, indexOf, least } from "./walking.js";

/** In cells: a monster that is up and so near stops explorers, though it was seen before. */
const THREAT = 3;

export function startExploring(state: State, ids: readonly number[], emit: Emit): void {
  const group = flockOf(state).filter(({ id }) => ids.includes(id));
  const heart = heartOf(group);
  if (state.explore && heart) sendOn(state, group, heart, emit);
}

/** Stops the explorers at what has just come in sight, or sends them on once their piece of the dark is lit. */
export function guideExplorers(state: State, find: Find | undefined, emit: Emit): void {
  if (!state.creatures.some(({ task }) => task?.exploring)) return;
  const group = flockOf(state).filter(({ task }) => task?.exploring);
  const reason =
    find ??
    state.floor.monsters.find(
      (monster) =>
        !monster.asleep &&
        !monster.guardian &&
        !monster.brood &&
        isShown(state, monster) &&
        group.some((creature) => distance(creature, monster) <= THREAT),
    );
  if (reason) {
    for (const creature of group) stop(state, creature);
    emit({ type: "halt", x: reason.x, y: reason.y, found: reason.kind });
    return;
  }
  const goal = group.find(({ task }) => task && !bordersDark(state, indexOf(state.ground, task)))?.task;
  if (!goal) return;
  // Those on another errand into the dark keep to it.
  const party = group.filter(({ task }) => task && distance(task, goal) === 0);
  sendOn(state, party, least(party, (creature) => distance(creature, goal)) as Creature, emit);
}

function bordersDark({ floor: { known }, ground: { width } }: State, cell: number): boolean {
  return known[cell + 1] === 0 || known[cell - 1] === 0 || known[cell + width] === 0 || known[cell - width] === 0;
}

/** Only known cells are looked at, so the way that they take gives away nothing. */
function sendOn(state: State, group: readonly Creature[], from: Cell, emit: Emit): void {
  const { floor, ground } = state;
  const reached = ground.flood.fill(from, (cell) => floor.known[cell] === 1 && !ground.blocked[cell]);
  const edge = reached.find((cell) => bordersDark(state, cell));
  for (const creature of group) {
    if (edge === undefined) stop(state, creature);
    else assign(state, creature, { aim: "go", intent: "obey", exploring: true, ...cellAt(ground, edge) });
  }
  if (edge === undefined) emit({ type: "halt", x: from.x, y: from.y });
}
