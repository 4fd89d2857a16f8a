import { deserialize, serialize } from "node:v8";
import { pilot } from "@gridcade/game-invaders/bot";
import { invaders, NUMBERS } from "@gridcade/game-invaders/rules";
import { createRun, defineGame, hashState, sampleInputs } from "@gridcade/render-loop";
import { mediansInTurns } from "../in-turns.js";
import { figure, type Ratio, type Suite } from "../measure.js";

const BODIES = 1000;
/** Each side pays for its own garbage over a batch. */
const BATCH = 20;

function medianOfBatches<Name extends string>(tasks: Record<Name, () => unknown>): Record<Name, number> {
  const each = <From, To>(record: Record<Name, From>, change: (from: From) => To): Record<Name, To> =>
    Object.fromEntries(Object.entries<From>(record).map(([name, from]) => [name, change(from)])) as Record<Name, To>;
  const batches = each(tasks, (task) => () => {
    for (let done = 0; done < BATCH; done++) task();
  });
  return each(mediansInTurns(batches, 24), (time) => time / BATCH);
}

function stateOf(bodyOf: (id: number) => object): object {
  return { score: 0, bodies: Array.from({ length: BODIES }, (_, id) => bodyOf(id)) };
}

function hashing(kind: string, bodyOf: (id: number) => object): Ratio {
  const state = stateOf(bodyOf);
  if (hashState(state) !== hashState(JSON.parse(JSON.stringify(state))))
    throw new Error("the text is of another state");
  return {
    work: `hash a state of ${figure(BODIES, "")} ${kind}`,
    against: "`JSON.stringify`",
    ...medianOfBatches({ ours: () => hashState(state), theirs: () => JSON.stringify(state) }),
    target: { asLong: 1 },
  };
}

function forking(kind: string, bodyOf: (id: number) => object): Ratio {
  const run = createRun(defineGame({ init: () => stateOf(bodyOf), step() {} }));
  if (hashState(run.fork().state) !== hashState(structuredClone(run.state))) throw new Error("the two copies differ");
  return {
    work: `fork a state of ${figure(BODIES, "")} ${kind}`,
    against: "`structuredClone`",
    ...medianOfBatches({ ours: run.fork, theirs: () => structuredClone(run.state) }),
    target: { asFast: 8 },
  };
}

/** A save as IndexedDB keeps it, and two ways to go on from it. */
interface Save {
  readonly size: string;
  fromBytes(): unknown;
  fromObject(): unknown;
}

function loading(): Ratio[] {
  // The ramp is held level, so that the two saves differ in their past and not in how full the sky is.
  const ramp = { stages: NUMBERS.ramp.stages.slice(0, 1), beyond: { every: 10_000, size: 0, rate: 0 } };
  const setup = { ...NUMBERS, ramp, ship: { ...NUMBERS.ship, lives: 1e9 } };
  const game = createRun(invaders, { setup, seed: 1, record: true });
  const load = (snapshot: ReturnType<typeof game.snapshot>): typeof game =>
    createRun(invaders, { setup, snapshot, record: true });
  function saveAfter(minutes: number): Save {
    while (game.tick < minutes * 60 * invaders.ticksPerSecond)
      game.step(sampleInputs(invaders, [pilot], game.state, game.tick));
    const bytes = serialize(game.snapshot());
    const snapshot = deserialize(bytes);
    if (hashState(load(snapshot).replay()) !== hashState(game.replay())) throw new Error("the save is of another game");
    return {
      size: figure(bytes.length / 1000, " kB"),
      fromBytes: () => load(deserialize(bytes)),
      fromObject: () => load(snapshot),
    };
  }
  const [minute, hour] = [saveAfter(1), saveAfter(60)];
  const row = (work: string, way: "fromBytes" | "fromObject"): Ratio => ({
    work,
    against: `one made after a minute (${minute.size})`,
    ...medianOfBatches({ ours: hour[way], theirs: minute[way] }),
    target: { asLong: 1.2 },
  });
  return [
    row(`load a save made after an hour (${hour.size}), from its stored bytes`, "fromBytes"),
    row("the same, once it is read: `createRun` alone", "fromObject"),
  ];
}

const flat = (id: number): object => ({
  id,
  kind: "ball",
  x: id * 1.5,
  y: id / 3,
  speedX: 0.5,
  speedY: -0.25,
  size: 4,
  alive: true,
});
const whole = (id: number): object => ({
  id,
  kind: "ball",
  x: id * 3,
  y: id % 480,
  speedX: 2,
  speedY: -1,
  size: 4,
  alive: true,
});
const withVectors = (id: number): object => ({
  id,
  kind: "ball",
  at: { x: id * 1.5, y: id / 3 },
  speed: { x: 0.5, y: -0.25 },
  size: 4,
  alive: true,
});

export const run: Suite = async () => [
  forking("bodies", flat),
  forking("bodies with two vectors each", withVectors),
  hashing("bodies of whole numbers", whole),
  hashing("bodies with fractions, in two vectors each", withVectors),
  ...loading(),
];
