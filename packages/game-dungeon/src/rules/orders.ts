import type { Cell } from "@gridcade/grid-collision";
import type { Command } from "./commands.js";
import type { CreatureKind } from "./kinds.js";
import { toTicks } from "./numbers.js";
import { roomAround } from "./routes.js";
import { isShown } from "./sight.js";
import { type Creature, flockOf, monsterAt, type State, type Task, thingAt } from "./state.js";
import { aptitude, type Target, targetOf } from "./verbs.js";
import { distance, indexOf, least } from "./walking.js";

const WAKING_TICKS = 8;

/** The one of a group who goes to use a thing: the most apt, and of those the nearest. */
export function chooseActor<Member extends Cell & { readonly kind: CreatureKind }>(
  group: readonly Member[],
  target: Target,
  at: Cell,
): Member | undefined {
  return least(group, (member) => distance(member, at) - 1000 * aptitude(member.kind, target));
}

/** What the shepherd cannot see has no bearing on how an order is taken. */
export function giveOrder(state: State, order: Extract<Command, { type: "order" }>): void {
  const { floor, ground } = state;
  const group = flockOf(state).filter(({ id }) => order.creatures.includes(id));
  const at = { x: Math.min(order.x, ground.width - 1), y: Math.min(order.y, ground.height - 1) };
  const monster =
    order.monster === undefined ? monsterAt(state, at) : floor.monsters.find(({ seenAs }) => seenAs === order.monster);
  const thing = thingAt(state, at);

  if (monster && isShown(state, monster)) {
    const task = { aim: "fight", intent: "fight", x: monster.x, y: monster.y, monster: monster.id } as const;
    for (const creature of group) assign(state, creature, task);
  } else if (thing?.seen) {
    const actor = chooseActor(group, targetOf(thing.kind), at);
    for (const creature of group) {
      const uses = creature === actor || thing.kind === "stairs";
      // One goes off to burn a die while the others carry on.
      if (uses || thing.kind !== "mushroom")
        assign(state, creature, { aim: uses ? "use" : "escort", intent: "obey", ...at });
      else creature.whimAt = Math.max(creature.whimAt, state.tick + toTicks(state.numbers.patienceSeconds));
    }
  } else {
    const known = floor.known[indexOf(ground, at)];
    const places = known ? roomAround(state, at, group.length) : [];
    for (const [rank, creature] of group.toSorted((a, b) => distance(a, at) - distance(b, at)).entries()) {
      assign(state, creature, { aim: "go", intent: "obey", ...(places[rank % places.length] ?? at) });
    }
  }
}

export function assign(state: State, creature: Creature, task: Omit<Task, "until" | "path">): void {
  if (creature.mood === "sleep") creature.held = WAKING_TICKS;
  else if (creature.held === 0) creature.mood = "idle";
  creature.task = { until: state.tick + toTicks(state.numbers.memorySeconds), ...task };
}
