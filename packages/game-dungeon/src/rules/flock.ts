import type { Cell } from "@gridcade/grid-collision";
import { pick } from "@gridcade/random";
import type { Emit } from "./events.js";
import { type Cause, type CreatureKind, type Intent, QUIRKS, type Quirk } from "./kinds.js";
import { toTicks } from "./numbers.js";
import type { Roll } from "./seat-view.js";
import { type Creature, isLesson, type State } from "./state.js";
import { standingAt } from "./walking.js";

const NAMES: readonly string[] =
  "Bibi Bobo Dodo Fifi Gus Kiki Lulu Momo Nub Oggy Pim Plop Riri Tock Toto Ugo Yoyo Zaza Zig Wib".split(" ");

export function recruit(state: State, kind: CreatureKind, at: Cell, quirk?: Quirk): Creature {
  const { numbers, names, whims, creatures } = state;
  const unused = NAMES.filter((name) => !names.includes(name));
  const name = pick(whims, unused.length > 0 ? unused : NAMES);
  // The rarest quirks first, so that a flock shows them all.
  const counts = QUIRKS.map((quirk) => creatures.filter((other) => other.quirk === quirk).length);
  const rarest = QUIRKS.filter((_, index) => counts[index] === Math.min(...counts));
  const creature: Creature = {
    id: names.push(name),
    name,
    kind,
    quirk: quirk ?? pick(whims, rarest),
    health: numbers.health[kind],
    maxHealth: numbers.health[kind],
    belly: toTicks(numbers.hunger.seconds),
    blade: 0,
    below: false,
    mood: "idle",
    held: 0,
    shriekAt: 0,
    whimAt: state.tick + toTicks(numbers.patienceSeconds),
    ...standingAt(at),
  };
  creatures.push(creature);
  return creature;
}

/** Drops what it was doing. It waits a little for a new order before it has an idea of its own. */
export function stop(state: State, creature: Creature, mood: Intent = "idle"): void {
  creature.task = undefined;
  creature.work = undefined;
  if (creature.held === 0) creature.mood = mood;
  creature.whimAt = state.tick + toTicks(state.numbers.patienceSeconds);
}

/** `die` is what the harm comes of: the last that was taken, unless the harm was slow to come. */
export function hurt(state: State, creature: Creature, harm: number, cause: Cause, emit: Emit, die = state.roll): void {
  if (harm <= 0 || creature.health <= 0) return;
  const { id, x, y, health } = creature;
  creature.health = Math.max(isLesson(state) ? 1 : 0, health - harm);
  countWound(state, cause, health - creature.health);
  if (creature.mood === "sleep") creature.mood = "idle";
  emit({ type: "hurt", x, y, creature: id, harm });
  if (creature.health === 0) lose(state, creature, cause, emit, cause === "hunger" ? undefined : die);
}

function countWound(state: State, cause: Cause, hearts: number): void {
  if (!state.wounds || hearts === 0) return;
  const floor = state.floor.number;
  const before = state.wounds.find((wound) => wound.floor === floor && wound.cause === cause);
  const wound = { floor, cause, hearts: hearts + (before?.hearts ?? 0) };
  state.wounds = before ? state.wounds.map((each) => (each === before ? wound : each)) : [...state.wounds, wound];
}

export function lose(state: State, creature: Creature, cause: Cause, emit: Emit, die?: Roll): void {
  const { id, x, y, name, kind, quirk } = creature;
  countWound(state, cause, creature.health);
  creature.health = 0;
  state.creatures = state.creatures.filter((other) => other !== creature);
  const told = state.chronicle && { floor: state.floor.number, ...(die && { die }) };
  state.fallen = [...state.fallen, { id, name, kind, cause, tick: state.tick, ...told }];
  state.floor.stirred = true;
  emit({ type: "death", x, y, creature: id, name, kind, quirk, cause });
}

export function heal(creature: Creature, hearts: number): void {
  creature.health = Math.min(creature.maxHealth, creature.health + hearts);
}

/** `share` is of a full belly. */
export function feed({ numbers }: State, creature: Creature, share: number): void {
  const full = toTicks(numbers.hunger.seconds);
  creature.belly = Math.min(full, Math.max(0, creature.belly) + Math.round(full * share));
}

/** From 0 to 100. */
export function fullness({ numbers }: State, { belly }: Creature): number {
  return Math.max(0, Math.ceil((100 * belly) / toTicks(numbers.hunger.seconds)));
}

export function digest(state: State, creature: Creature, emit: Emit): void {
  if (isLesson(state)) return;
  creature.belly--;
  if (creature.belly < 0 && creature.belly % toTicks(state.numbers.hunger.pangSeconds) === 0) {
    hurt(state, creature, 1, "hunger", emit);
  }
}
