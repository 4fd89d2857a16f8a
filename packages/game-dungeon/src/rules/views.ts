import type { GameEvent } from "./events.js";
import { fullness } from "./flock.js";
import { isTrap, type Seat, TRAPPER } from "./kinds.js";
import { TICKS_PER_SECOND } from "./numbers.js";
import { isLit, type SeatView, type SeenCreature, type SeenMonster, type SeenThing, type Walker } from "./seat-view.js";
import { isShown } from "./sight.js";
import { type Creature, isLesson, type Monster, type State, type Thing } from "./state.js";
import { isGassed } from "./traps.js";
import { indexOf } from "./walking.js";

/** Sight changes `lit` for a new array, so the spelling of what is known can be kept until it does. */
const spellings = new WeakMap<readonly number[], string>();

/** Every field is copied by name, so that nothing added to the state reaches a seat by accident. */
export function viewFor(state: State, seat: Seat): SeatView {
  const { floor, ground, cards, numbers } = state;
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
    dice: [...state.dice.queue],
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
    ...(floor.lastCall !== undefined && {
      lastCall: Math.max(0, Math.ceil((floor.lastCall - state.tick) / TICKS_PER_SECOND)),
    }),
    ...(all && {
      hand: [...cards.hand],
      nextCard: Math.max(0, cards.dueAt - state.tick),
      clearance: numbers.cards.clearance,
      sites: ground.sites,
    }),
  };
}

/** Call it right after the step that made the events. */
export function eventsFor({ floor, ground }: State, seat: Seat, events: readonly GameEvent[]): GameEvent[] {
  return events.filter((event) => {
    if (seat === TRAPPER) return true;
    if ("card" in event) return false;
    // All the others happen to a creature, or within its reach.
    const remote = event.type === "wake" || event.type === "breed" || event.type === "crash";
    return !remote || (isLit(floor, indexOf(ground, event)) && !events.some(({ type }) => type === "floor"));
  });
}

function spellKnown({ floor, ground }: State): string {
  let cells = spellings.get(floor.lit);
  if (cells === undefined) {
    cells = "";
    for (let cell = 0; cell < floor.known.length; cell++) cells += floor.known[cell] ? ground.cells[cell] : " ";
    spellings.set(floor.lit, cells);
  }
  return cells;
}

function seeWalker({ x, y, fromX, fromY, stepped, stride, facing }: Walker): Walker {
  return { x, y, fromX, fromY, stepped, stride, facing };
}

// `Object.assign`, because a spread with more fields after it is many times slower, and a bot asks for a view each tick.
function seeCreature(state: State, creature: Creature, byTrapper: boolean): SeenCreature {
  const { id, name, kind, quirk, health, maxHealth, blade, below, task, work, held, mood } = creature;
  const belly = fullness(state, creature);
  const intent = task && held === 0 ? task.intent : mood;
  return Object.assign(
    { id, name, kind, quirk, health, maxHealth, blade, below, belly, intent },
    seeWalker(creature),
    work && { working: { x: work.x, y: work.y } },
    task?.intent === "obey" && !byTrapper ? { goal: { x: task.x, y: task.y } } : undefined,
  );
}

function seeMonster({ numbers }: State, monster: Monster, byTrapper: boolean): SeenMonster {
  const { id, seenAs, kind, health, asleep } = monster;
  const maxHealth = numbers.monsters[kind].health;
  return Object.assign(
    { id: byTrapper ? id : (seenAs as number), kind, health, maxHealth, asleep },
    seeWalker(monster),
  );
}

function seeThing({ x, y, kind, uses, seen, captive }: Thing): SeenThing {
  if (captive) return { x, y, kind, uses, captive };
  return !seen && isTrap(kind) ? { x, y, kind, uses, hidden: true } : { x, y, kind, uses };
}
