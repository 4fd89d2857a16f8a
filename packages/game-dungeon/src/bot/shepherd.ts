import type { Cell } from "@gridcade/grid-collision";
import type { Bot } from "@gridcade/render-loop";
import {
  type Command,
  chooseActor,
  distance,
  frontierOf,
  least,
  luckOf,
  MOST_CREATURES,
  type SeatView,
  type SeenCreature,
  type SeenThing,
  SHEPHERD,
  type Target,
  targetOf,
  verbFor,
} from "../rules/index.js";
import type { Strength } from "./strengths.js";
import { heartOf, type Steps, stepsFrom } from "./survey.js";

interface Temper {
  /** Ticks between two looks at the screen. */
  readonly pause: number;
  /** Steps that it will go to burn a die. */
  readonly burnReach: number;
}

const TEMPERS: Record<Strength, Temper> = {
  easy: { pause: 14, burnReach: -1 },
  middle: { pause: 6, burnReach: 9 },
  hard: { pause: 3, burnReach: 11 },
};

/** In steps. */
const THREAT = 3;
const WORTH = { food: 30, shrine: 20, cage: 20, chest: 12, trap: 3 } as const;
const PECKISH = 60;
const WOUNDS_WORTH_A_SHRINE = 5;

interface Plan extends Cell {
  readonly target: Target;
  readonly monster?: number;
}

interface Scene {
  readonly view: SeatView;
  readonly flock: readonly SeenCreature[];
  readonly steps: Steps;
  readonly things: readonly SeenThing[];
}

/** Keeps its flock together, explores, takes what is worth the walk, and burns a bad die when a mushroom is near. */
export function createShepherd(strength: Strength): Bot<Command, SeatView> {
  const { pause, burnReach } = TEMPERS[strength];
  let lookAt = 0;
  let frontier: (Cell & { readonly floor: number }) | undefined;
  let last: Plan | undefined;

  function explore({ view, steps }: Scene): Plan | undefined {
    // Leaning to where it was going keeps it from dithering between two ways.
    const before = frontier?.floor === view.floor ? frontier : undefined;
    const edge = least(frontierOf(view), (cell) => steps(cell) + (before ? distance(cell, before) / 2 : 0));
    frontier = edge && { ...edge, floor: view.floor };
    return edge && { ...edge, target: "floor" };
  }

  return {
    seat: SHEPHERD,
    sample(view) {
      if (view.tick < lookAt && view.tick >= lookAt - pause) return [];
      lookAt = view.tick + pause;
      const flock = view.creatures.filter(({ below }) => !below);
      const heart = heartOf(flock);
      if (!heart || view.lastCall !== undefined) return [];
      const scene = {
        view,
        flock,
        steps: stepsFrom(view, [heart]),
        things: view.things.filter(({ uses }) => uses > 0),
      };
      const fight = findFight(scene);
      const wanted = fight ?? findErrand(scene, burnReach) ?? findWayDown(scene) ?? explore(scene);
      const plan = (!fight && findBurn(scene, wanted, burnReach)) || wanted;
      if (!plan) return [];

      const isNew = !last || distance(last, plan) > 0 || last.target !== plan.target;
      last = plan;
      const busy = flock.some(({ working }) => working && distance(working, plan) === 0);
      const astray = flock.some(({ intent }) => intent !== "obey" && intent !== "fight");
      if (!isNew && (plan.target === "monster" ? !astray : busy || !astray)) return [];
      return orderTo(scene, plan);
    },
  };
}

function orderTo({ flock }: Scene, { x, y, monster, target }: Plan): Command[] {
  const creatures = flock.map(({ id }) => id);
  const order: Command = { type: "order", creatures, x, y, ...(monster !== undefined && { monster }) };
  if (target !== "mushroom") return [order];
  // The others halt, or they would walk on into the very die that is being burnt.
  const halts = flock.map(({ id, x, y }): Command => ({ type: "order", creatures: [id], x, y }));
  return [...halts.filter((_, index) => flock[index]?.intent === "obey" && !flock[index]?.working), order];
}

function guards(things: readonly SeenThing[], monster: Cell): boolean {
  return things.some((thing) => thing.kind === "stairs" && distance(thing, monster) === 0);
}

function findFight({ view, flock, things, steps }: Scene): Plan | undefined {
  const threats = view.monsters.filter(
    (monster) =>
      !monster.asleep && !guards(things, monster) && flock.some((creature) => distance(creature, monster) <= THREAT),
  );
  const monster = least(threats, steps);
  return monster && { x: monster.x, y: monster.y, target: "monster", monster: monster.id };
}

function findErrand(scene: Scene, burnReach: number): Plan | undefined {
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

function findWayDown({ view, things, steps }: Scene): Plan | undefined {
  const stairs = things.find(({ kind }) => kind === "stairs");
  if (!stairs || !Number.isFinite(steps(stairs))) return undefined;
  const guardian = view.monsters.find((monster) => distance(monster, stairs) === 0);
  return { x: stairs.x, y: stairs.y, target: guardian ? "monster" : "stairs", monster: guardian?.id };
}

/** What the die at `place` in the queue would come to; on a plain walk, were a trap to spring. */
function luckFor({ view, flock }: Scene, plan: Plan | undefined, place = 0): ReturnType<typeof luckOf> | undefined {
  const die = view.dice[place];
  const actor = plan && chooseActor(flock, plan.target, plan);
  return die === undefined ? undefined : luckOf(die + ((actor && verbFor(actor.kind, plan.target).knack) ?? 0));
}

function findBurn(scene: Scene, plan: Plan | undefined, reach: number): Plan | undefined {
  const mushroom = least(
    scene.things.filter((thing) => thing.kind === "mushroom" && scene.steps(thing) <= reach),
    scene.steps,
  );
  if (!mushroom) return undefined;
  const luck = luckFor(scene, plan);
  const prized = plan?.target === "shrine" || plan?.target === "chest" || plan?.target === "cage";
  const betterSoon = [1, 2].some((place) => place <= mushroom.uses && luckFor(scene, plan, place) === "great");
  const burns = luck === "bad" || (luck === "fair" && prized && betterSoon);
  return burns ? { x: mushroom.x, y: mushroom.y, target: "mushroom" } : undefined;
}
