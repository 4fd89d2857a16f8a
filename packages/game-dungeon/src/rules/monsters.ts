import type { Cell } from "@gridcade/grid-collision";
import { takeDie } from "./dice.js";
import type { Emit } from "./events.js";
import { hurt } from "./flock.js";
import type { MonsterKind } from "./kinds.js";
import { toTicks } from "./numbers.js";
import { isLit } from "./seat-view.js";
import { type Creature, flockOf, isLesson, type Monster, monsterAt, type State } from "./state.js";
import { verbFor } from "./verbs.js";
import { distance, face, indexOf, isWalking, least, setOff, standingAt, touches } from "./walking.js";

/** How far a monster follows a scent. A nest's rats follow it any distance. */
const CHASE = 12;

export function addMonster(state: State, kind: MonsterKind, at: Cell, guardian = false): Monster {
  const { numbers } = state;
  const monster: Monster = {
    id: ++state.monstersMade,
    kind,
    guardian,
    health: numbers.monsters[kind].health,
    asleep: kind !== "nest",
    windUp: toTicks(numbers.clash.firstSeconds),
    ...standingAt(at),
  };
  if (kind === "nest") monster.brood = { left: numbers.nest.brood, at: state.tick + toTicks(numbers.nest.seconds) };
  state.floor.monsters.push(monster);
  return monster;
}

export function makeNoise(state: State, at: Cell, emit: Emit, reach = state.numbers.noise): void {
  if (isLesson(state)) return;
  for (const monster of state.floor.monsters) {
    if (distance(monster, at) <= reach) wake(monster, emit);
  }
}

function wake(monster: Monster, emit: Emit): void {
  if (!monster.asleep) return;
  monster.asleep = false;
  emit({ type: "wake", x: monster.x, y: monster.y, monster: monster.kind });
}

export function stirMonsters(state: State, emit: Emit): void {
  const { floor, ground, numbers } = state;
  let scented = false;
  let flock = flockOf(state);
  for (const monster of [...floor.monsters]) {
    const { wakes, stride } = numbers.monsters[monster.kind];
    if (monster.asleep) {
      const reach = isLesson(state) ? 1 : wakes;
      const disturbed = flock.some((creature) => distance(creature, monster) <= reach);
      if (disturbed && isLit(floor, indexOf(ground, monster))) wake(monster, emit);
      continue;
    }
    if (isWalking(monster)) monster.stepped++;
    breed(state, monster, emit);
    const near = flock.filter((creature) => touches(ground, creature, monster));
    if (near.length > 0) {
      if (--monster.windUp > 0) continue;
      clash(state, monster, near, emit);
      flock = flockOf(state);
      continue;
    }
    monster.windUp = Math.max(monster.windUp - 1, toTicks(numbers.clash.firstSeconds));
    if (monster.guardian || monster.brood || isWalking(monster)) continue;
    if (monster.kind !== "rat" && !flock.some((creature) => distance(creature, monster) <= CHASE)) continue;
    if (!scented) layScent(state, flock);
    scented = true;
    if (monster.kind !== "rat" && (ground.scent.distances[indexOf(ground, monster)] as number) > CHASE) continue;
    const next = ground.scent.next(monster);
    if (!next || monsterAt(state, next)) continue;
    setOff(monster, next, stride);
  }
}

function layScent({ floor, ground }: State, flock: readonly Creature[]): void {
  ground.barred.set(ground.blocked);
  for (const thing of floor.things) {
    if (thing.uses > 0 && (thing.kind === "door" || thing.kind === "rubble")) ground.barred[indexOf(ground, thing)] = 1;
  }
  ground.scent.compute(flock);
}

function breed(state: State, nest: Monster, emit: Emit): void {
  const { brood, x, y } = nest;
  if (!brood || brood.left === 0 || brood.at > state.tick) return;
  brood.left--;
  brood.at = state.tick + toTicks(state.numbers.nest.seconds);
  addMonster(state, "rat", nest).asleep = false;
  emit({ type: "breed", x, y, monster: "rat" });
}

type Fighter = Pick<Creature, "kind" | "health">;

function knackOf({ kind }: Fighter): number {
  return verbFor(kind, "monster").knack ?? 0;
}

/** The best fighter who could bear a blow. */
export function leadOf<Member extends Fighter>(group: readonly Member[], blow: number): Member | undefined {
  return least(group, (member) => (member.health > blow ? -1000 : 0) - 100 * knackOf(member) - member.health);
}

/** One die settles an exchange of blows. The lead takes what comes; those beside it add their weight. */
function clash(state: State, monster: Monster, near: readonly Creature[], emit: Emit): void {
  const { numbers, floor } = state;
  const { kind, x, y } = monster;
  const blow = numbers.monsters[kind].harm;
  const lead = leadOf(near, blow);
  if (!lead) return;
  monster.windUp = toTicks(numbers.clash.seconds);
  face(monster, lead);
  const luck = takeDie(state, { creature: lead, on: kind, at: monster, knack: knackOf(lead) }, emit);
  if (luck === "bad") {
    hurt(state, lead, blow, kind, emit);
    return;
  }
  // Those next in the file count too, or a group would always strike its first blow alone.
  const backing = flockOf(state).filter(
    (other) =>
      other !== lead && (near.includes(other) || (other.task?.monster === monster.id && distance(other, lead) <= 2)),
  );
  const helpers = Math.min(numbers.clash.helpers, backing.length);
  const harm = (1 + lead.blade + helpers) * (luck === "great" ? 2 : 1);
  monster.health -= harm;
  emit({ type: "hit", x, y, monster: kind, harm });
  if (monster.health <= 0) {
    floor.monsters = floor.monsters.filter((other) => other !== monster);
    emit({ type: "slain", x, y, monster: kind });
  } else if (luck === "fair") {
    hurt(state, lead, Math.min(1, blow), kind, emit);
  }
}
