import type { Cell } from "@gridcade/grid-collision";
import { hastenCards } from "./cards.js";
import type { Emit } from "./events.js";
import { makeNoise } from "./monsters.js";
import { toTicks } from "./numbers.js";
import { assign } from "./orders.js";
import type { SeatView } from "./seat-view.js";
import { flockOf, isLesson, type State } from "./state.js";
import { distance } from "./walking.js";

/** The trapper knocks on a cell. A wall will do, so that the sound tells the shepherd nothing of the dark. */
export function knockAt(state: State, { x, y }: Cell, emit: Emit): void {
  const { knock, ground } = state;
  if (!knock || !state.trapper || isLesson(state) || state.knockIn || x >= ground.width || y >= ground.height) return;
  state.knockIn = toTicks(knock.seconds);
  emit({ type: "knock", x, y });
  const sleepers = state.floor.monsters.filter(({ asleep }) => asleep);
  makeNoise(state, { x, y }, emit, knock.wakes);
  if (sleepers.some(({ asleep }) => !asleep)) hastenCards(state, toTicks(knock.hastens), emit);
  for (const creature of flockOf(state)) {
    const isIdle = !creature.task || creature.task.intent === "wander";
    if (isIdle && distance(creature, { x, y }) <= knock.draws)
      assign(state, creature, { aim: "go", intent: "curious", x, y });
  }
}

/** The ids of the monsters that a knock on a cell would wake, and of the creatures that it would draw. */
export function hearersOf(
  { knock, monsters, creatures }: SeatView,
  at: Cell,
): Record<"monsters" | "creatures", number[]> {
  const { wakes = -1, draws = -1 } = knock ?? {};
  const idle = ["idle", "wander", "sleep", "forgot", "alarm"];
  return {
    monsters: monsters.filter((monster) => monster.asleep && distance(monster, at) <= wakes).map(({ id }) => id),
    creatures: creatures
      .filter((creature) => !creature.below && idle.includes(creature.intent) && distance(creature, at) <= draws)
      .map(({ id }) => id),
  };
}
