import { relicsOnOffer } from "./choices.js";
import type { GameEvent } from "./events.js";
import { fullness } from "./flock.js";
import { isTrap, type Seat, TRAPPER } from "./kinds.js";
import { DICE_SHOWN, TICKS_PER_SECOND, toTicks } from "./numbers.js";
import {
  type Choice,
  isLit,
  type SeatView,
  type SeenCreature,
  type SeenMonster,
  type SeenThing,
  type Walker,
} from "./seat-view.js";
import { isShown } from "./sight.js";
import { type Creature, isLesson, type Monster, type State, type Thing } from "./state.js";
import { isGassed } from "./traps.js";
import { distance, indexOf } from "./walking.js";

/**
 * What is known only grows, and only when sight changes `lit` for a new array. So its spelling is kept, and added to.
 * A fork has its own `known`, and so its own spelling.
 */
const spellings = new WeakMap<Uint8Array, { lit?: readonly number[]; readonly codes: number[]; cells: string }>();
const UNKNOWN = " ".charCodeAt(0);

/**
 * Every field is copied by name, so that nothing added to the state reaches a seat by accident. A view shares with the
 * state only what is replaced and never changed, so it can be kept.
 */
export function viewFor(state: State, seat: Seat): SeatView {
  const { floor, ground, cards, numbers, pouch, knock } = state;
  const all = seat === TRAPPER;
  const gassed = floor.clouds.length > 0 ? ground.sites.gas.filter((cell) => isGassed(state, cell)) : [];
  return {
    seat,
    tick: state.tick,
    outcome: state.outcome,
    floor: floor.number,
    floors: numbers.floors.length,
    lesson: isLesson(state),
    width: ground.width,
    height: ground.height,
    cells: all ? ground.cells : spellKnown(state),
    lit: floor.lit,
    dice: state.dice.queue.slice(0, DICE_SHOWN),
    diceTaken: state.dice.taken,
    creatures: state.creatures.map((creature) => seeCreature(state, creature, all)),
    fallen: state.fallen,
    monsters: floor.monsters
      .filter((monster) => all || isShown(state, monster))
      .map((monster) => seeMonster(state, monster, all))
      .sort((a, b) => a.id - b.id),
    things: floor.things.filter(({ seen }) => all || seen).map(seeThing),
    boulders: floor.boulders.filter((boulder) => all || isLit(floor, indexOf(ground, boulder))).map(seeWalker),
    gas: gassed.filter((cell) => all || isLit(floor, cell)),
    ...(floor.lastCall !== undefined && { lastCall: secondsUntil(state, floor.lastCall) }),
    ...(state.choice && { choice: seeChoice(state, state.choice) }),
    ...(pouch && { relics: { charges: { ...pouch.charges }, ...(pouch.banked && { banked: pouch.banked }) } }),
    ...(state.explore && { explore: true }),
    ...(state.keepsCages && { keepsCages: true }),
    ...(state.wounds && { wounds: state.wounds }),
    ...(all &&
      knock &&
      state.trapper &&
      !isLesson(state) && {
        knock: {
          readyIn: state.knockIn ?? 0,
          cooldown: toTicks(knock.seconds),
          wakes: knock.wakes,
          draws: knock.draws,
        },
      }),
    ...(all && {
      hand: [...cards.hand],
      nextCard: Math.max(0, cards.dueAt - state.tick),
      clearance: numbers.cards.clearance,
      sites: ground.sites,
    }),
  };
}

function secondsUntil({ tick }: State, until: number): number {
  return Math.max(0, Math.ceil((until - tick) / TICKS_PER_SECOND));
}

function seeChoice(state: State, { of, until }: NonNullable<State["choice"]>): Choice {
  const clock = until !== undefined && { seconds: secondsUntil(state, until) };
  if (of === "flock") return { of, ...clock };
  const offers = relicsOnOffer(state).map((relic) => ({ relic, charges: state.relics?.[relic] ?? 0 }));
  return { of, offers, ...clock };
}

/** Call it right after the step that made the events. */
export function eventsFor(
  { floor, ground, creatures, knock }: State,
  seat: Seat,
  events: readonly GameEvent[],
): GameEvent[] {
  return events.filter((event) => {
    if (seat === TRAPPER) return event.type !== "halt";
    if ("card" in event) return false;
    if (event.type === "knock") return creatures.some((creature) => distance(creature, event) <= (knock?.draws ?? 0));
    // All the others happen to a creature, or within its reach.
    const remote = event.type === "wake" || event.type === "breed" || event.type === "crash";
    return !remote || (isLit(floor, indexOf(ground, event)) && !events.some(({ type }) => type === "floor"));
  });
}

function spellKnown({ floor: { known, lit }, ground }: State): string {
  let spelling = spellings.get(known);
  if (!spelling) {
    spelling = { codes: new Array(known.length).fill(UNKNOWN), cells: " ".repeat(known.length) };
    spellings.set(known, spelling);
  }
  if (spelling.lit === lit) return spelling.cells;
  spelling.lit = lit;
  const { codes } = spelling;
  let grown = false;
  for (let cell = 0; cell < known.length; cell++) {
    if (!known[cell] || codes[cell] !== UNKNOWN) continue;
    codes[cell] = ground.cells.charCodeAt(cell);
    grown = true;
  }
  if (grown) spelling.cells = String.fromCharCode(...codes);
  return spelling.cells;
}

function seeWalker({ x, y, fromX, fromY, stepped, stride, facing }: Walker): Walker {
  return { x, y, fromX, fromY, stepped, stride, facing };
}

// These spell out a walker's fields, as a spread is many times slower, and each seat asks for a view each tick.
function seeCreature(state: State, creature: Creature, byTrapper: boolean): SeenCreature {
  const { task, work } = creature;
  const seen: { -readonly [Key in keyof SeenCreature]: SeenCreature[Key] } = {
    id: creature.id,
    name: creature.name,
    kind: creature.kind,
    quirk: creature.quirk,
    health: creature.health,
    maxHealth: creature.maxHealth,
    blade: creature.blade,
    below: creature.below,
    belly: fullness(state, creature),
    intent: task && creature.held === 0 ? task.intent : creature.mood,
    x: creature.x,
    y: creature.y,
    fromX: creature.fromX,
    fromY: creature.fromY,
    stepped: creature.stepped,
    stride: creature.stride,
    facing: creature.facing,
  };
  if (work) seen.working = { x: work.x, y: work.y };
  if (work?.left) seen.workLeft = work.left;
  if (task?.exploring && !byTrapper) seen.exploring = true;
  if (task?.intent === "obey" && !byTrapper) seen.goal = { x: task.x, y: task.y };
  return seen;
}

function seeMonster({ numbers }: State, monster: Monster, byTrapper: boolean): SeenMonster {
  const { kind, health, asleep, windUp, x, y, fromX, fromY, stepped, stride, facing } = monster;
  const id = byTrapper ? monster.id : (monster.seenAs as number);
  const { health: maxHealth, harm } = numbers.monsters[kind];
  return { id, kind, health, maxHealth, asleep, harm, windUp, x, y, fromX, fromY, stepped, stride, facing };
}

function seeThing({ x, y, kind, uses, seen, captive }: Thing): SeenThing {
  if (captive) return { x, y, kind, uses, captive };
  return !seen && isTrap(kind) ? { x, y, kind, uses, hidden: true } : { x, y, kind, uses };
}
