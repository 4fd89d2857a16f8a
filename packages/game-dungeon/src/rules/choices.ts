import type { Command } from "./commands.js";
import type { Emit } from "./events.js";
import { recruit, stop } from "./flock.js";
import { gather, offer } from "./floors.js";
import { type FlockName, RELICS, type Relic } from "./kinds.js";
import type { Member } from "./setup.js";
import type { State } from "./state.js";

/** Stands the first flock by the entrance, and asks for another if there is a choice. */
export function openMatch(state: State): void {
  const { muster, numbers } = state;
  enlist(state, muster?.flocks[muster.chosen ?? "motley"] ?? numbers.flock.map((kind) => ({ kind })));
  if (muster && !muster.chosen) offer(state, "flock");
}

function enlist(state: State, members: readonly Member[]): void {
  state.creatures = [];
  state.names.length = 0;
  for (const { kind, quirk, hearts = 0, blade = 0 } of members) {
    const creature = recruit(state, kind, state.ground.entrance, quirk);
    creature.maxHealth = Math.max(1, creature.maxHealth + hearts);
    creature.health = creature.maxHealth;
    creature.blade = blade;
  }
}

export function relicsOnOffer({ relics }: State): Relic[] {
  return RELICS.filter((relic) => (relics?.[relic] ?? 0) > 0);
}

/** One tick of a match that waits for the shepherd to choose: nothing else moves. */
export function awaitChoice(state: State, commands: readonly Command[], emit: Emit): void {
  const { choice, cards } = state;
  if (!choice) return;
  cards.dueAt++;
  const late = choice.until !== undefined && state.tick >= choice.until;
  if (choice.of === "flock") {
    const flock = commands.find((command) => command.type === "muster")?.flock;
    if (!flock && !late) return;
    takeFlock(state, flock ?? "motley", emit);
  } else {
    const offered = relicsOnOffer(state);
    const asked = commands.filter((command) => command.type === "take").find(({ relic }) => offered.includes(relic));
    const relic = asked?.relic ?? (late ? offered[0] : undefined);
    if (!relic) return;
    takeRelic(state, relic, emit);
  }
  state.choice = undefined;
  for (const creature of state.creatures) stop(state, creature);
}

function takeFlock(state: State, flock: FlockName, emit: Emit): void {
  if (state.muster && flock !== "motley") {
    enlist(state, state.muster.flocks[flock]);
    gather(state);
  }
  emit({ type: "muster", flock, ...state.ground.entrance });
}

function takeRelic({ pouch, relics, ground }: State, relic: Relic, emit: Emit): void {
  if (pouch && relics) pouch.charges[relic] = relics[relic];
  emit({ type: "take", relic, ...ground.entrance });
}
