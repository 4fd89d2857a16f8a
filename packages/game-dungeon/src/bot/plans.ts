import type { Cell } from "@gridcade/grid-collision";
import {
  type Command,
  chooseActor,
  distance,
  heartOf,
  indexOf,
  type Luck,
  least,
  luckOf,
  MOST_CREATURES,
  type SeatView,
  type SeenCreature,
  type SeenThing,
  type Target,
  targetOf,
  verbFor,
} from "../rules/index.js";
import { isPassage, type Steps, stepsFrom } from "./survey.js";

/** In steps. */
const THREAT = 3;
const WORTH = { food: 30, shrine: 20, cage: 20, chest: 12, trap: 3, cure: 10 } as const;
const PECKISH = 60;
const WOUNDS_WORTH_A_SHRINE = 5;
const WOUNDS_WORTH_A_MEAL = 2;

/** What a shepherd points its flock at. */
export interface Plan extends Cell {
  readonly target: Target | "dark";
  readonly monster?: number;
  /** The one creature that is sent, if not all are. */
  readonly by?: number;
}

export interface Scene {
  readonly view: SeatView;
  readonly flock: readonly SeenCreature[];
  /** From the heart of the flock. */
  readonly steps: Steps;
  /** Those that are not spent. */
  readonly things: readonly SeenThing[];
}

export function sceneOf(view: SeatView): Scene | undefined {
  const flock = view.creatures.filter(({ below }) => !below);
  const heart = heartOf(flock);
  return heart && { view, flock, steps: stepsFrom(view, heart), things: view.things.filter(({ uses }) => uses > 0) };
}

export function orderTo({ flock }: Scene, { x, y, monster, target, by }: Plan): Command[] {
  const creatures = by === undefined ? flock.map(({ id }) => id) : [by];
  if (target === "dark") return [{ type: "explore", creatures }];
  const order: Command = { type: "order", creatures, x, y, ...(monster !== undefined && { monster }) };
  if (target !== "mushroom") return [order];
  // The others halt, or they would walk on into the very die that is being burnt.
  const halts = flock.map(({ id, x, y }): Command => ({ type: "order", creatures: [id], x, y }));
  return [...halts.filter((_, index) => flock[index]?.intent === "obey" && !flock[index]?.working), order];
}

function guards(things: readonly SeenThing[], monster: Cell): boolean {
  return things.some((thing) => thing.kind === "stairs" && distance(thing, monster) === 0);
}

export function findFight({ view, flock, things, steps }: Scene): Plan | undefined {
  const threats = view.monsters.filter(
    (monster) =>
      !monster.asleep && !guards(things, monster) && flock.some((creature) => distance(creature, monster) <= THREAT),
  );
  const monster = least(threats, steps);
  return monster && { x: monster.x, y: monster.y, target: "monster", monster: monster.id };
}

export function findErrand(scene: Scene, burnReach: number): Plan | undefined {
  const { flock, things, steps, view } = scene;
  const wounds = flock.reduce((sum, { health, maxHealth }) => sum + maxHealth - health, 0);
  const belly = Math.min(...flock.map((creature) => creature.belly));
  const errands = things
    .map((thing): Plan => ({ x: thing.x, y: thing.y, target: targetOf(thing.kind) }))
    .filter((plan) => {
      const { target } = plan;
      if (target === "food") return belly < PECKISH && steps(plan) <= WORTH.food;
      if (target === "trap") return flock.some(({ intent }) => intent === "alarm") && steps(plan) <= WORTH.trap;
      if (target !== "shrine" && target !== "cage" && target !== "chest") return false;
      if (steps(plan) > WORTH[target]) return false;
      if (target === "shrine" && wounds < WOUNDS_WORTH_A_SHRINE) return false;
      if (target === "cage" && view.creatures.length >= MOST_CREATURES) return false;
      const doomed = burnReach >= 0 && luckFor(scene, plan) === "bad";
      return !doomed || findBurn(scene, plan, burnReach) !== undefined;
    });
  return least(errands, steps);
}

/** What only a careful shepherd thinks of: a tinker for each trap in a passage, and food to cure a glutton. */
export function findChore(scene: Scene): Plan | undefined {
  const { view, flock, things, steps } = scene;
  const glutton = least(flock, ({ kind, health, maxHealth }) => (kind === "glutton" ? health - maxHealth : 0));
  const ailing = glutton?.kind === "glutton" && glutton.maxHealth - glutton.health >= WOUNDS_WORTH_A_MEAL;
  const chores = things.flatMap(({ kind, x, y }): Plan[] => {
    const plan = { x, y, target: targetOf(kind) };
    if (kind === "food") return ailing && steps(plan) <= WORTH.cure ? [{ ...plan, by: glutton.id }] : [];
    const bars = plan.target === "trap" && isPassage(view, indexOf(view, plan));
    return bars && flock.some((creature) => distance(creature, plan) <= 2) && luckFor(scene, plan) !== "bad"
      ? [plan]
      : [];
  });
  return least(chores, steps);
}

export function findWayDown({ view, things, steps }: Scene): Plan | undefined {
  const stairs = things.find(({ kind }) => kind === "stairs");
  if (!stairs || !Number.isFinite(steps(stairs))) return undefined;
  const guardian = view.monsters.find((monster) => distance(monster, stairs) === 0);
  return { x: stairs.x, y: stairs.y, target: guardian ? "monster" : "stairs", monster: guardian?.id };
}

/** What the die at `place` in the queue would come to; on a plain walk, were a trap to spring. */
function luckFor({ view, flock }: Scene, plan: Plan | undefined, place = 0): Luck | undefined {
  const die = view.dice[place];
  if (die === undefined) return undefined;
  if (!plan || plan.target === "dark") return luckOf(die);
  const actor = chooseActor(flock, plan.target, plan);
  return luckOf(die + ((actor && verbFor(actor.kind, plan.target).knack) ?? 0));
}

export function findMushroom({ things, steps }: Scene, reach: number): (Plan & { readonly uses: number }) | undefined {
  const mushrooms = things.filter((thing) => thing.kind === "mushroom" && steps(thing) <= reach);
  const nearest = least(mushrooms, steps);
  return nearest && { x: nearest.x, y: nearest.y, target: "mushroom", uses: nearest.uses };
}

export function findBurn(scene: Scene, plan: Plan | undefined, reach: number): Plan | undefined {
  const luck = luckFor(scene, plan);
  const prized = plan?.target === "shrine" || plan?.target === "chest" || plan?.target === "cage";
  if (luck !== "bad" && !(luck === "fair" && prized)) return undefined;
  const mushroom = findMushroom(scene, reach);
  if (!mushroom || luck === "bad") return mushroom;
  const betterSoon = [1, 2].some((place) => place <= mushroom.uses && luckFor(scene, plan, place) === "great");
  return betterSoon ? mushroom : undefined;
}
