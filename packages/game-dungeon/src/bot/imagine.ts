import { type Cell, cellAt, findRegions } from "@gridcade/grid-collision";
import { emptyState } from "../rules/game.js";
import { type Ground, groundOf, type Layout } from "../rules/ground.js";
import {
  CHARGES,
  distance,
  indexOf,
  isTrap,
  KNOCK,
  least,
  NUMBERS,
  type SeatView,
  type SeenCreature,
  type State,
  TICKS_PER_SECOND,
  TRAPPER,
} from "../rules/index.js";
import { toTicks } from "../rules/numbers.js";
import type { Creature, Task } from "../rules/state.js";

/** How many more times a cloud is taken to choke, as no view tells. */
const CHOKES = 3;

/**
 * A state that would give this view, with guesses for the rest: the dark is solid rock, no trap is hidden that the view
 * does not show, and the dice after those shown come from `guess`. The match ends with this floor.
 *
 * @param known 1 for each cell that the shepherd is thought to have seen.
 */
export function imagine(view: SeatView, known: Uint8Array, guess: string): State {
  const { tick, relics, explore, keepsCages } = view;
  const ground = groundFrom(view);
  const numbers = { ...NUMBERS, floors: new Array(view.floor).fill(NUMBERS.floors[0]) };
  const setup = { numbers, trapper: view.seat === TRAPPER, lesson: view.lesson, explore, keepsCages };
  const state = emptyState({ ...setup, knock: view.knock && KNOCK, relics: relics && CHARGES }, guess, ground);
  const isKnown = (cell: Cell): boolean => known[indexOf(view, cell)] === 1;
  const rooms = new Set(view.gas.map((cell) => ground.roomOf[cell] as number));

  state.tick = tick;
  state.dice.queue.splice(0, view.dice.length, ...view.dice);
  state.cards.hand.push(...(view.hand ?? []));
  state.knockIn = view.knock?.readyIn;
  if (state.pouch && relics) Object.assign(state.pouch, { charges: { ...relics.charges }, banked: relics.banked });
  state.creatures = view.creatures.map((creature) => creatureFrom(view, creature));
  state.names.push(...[...view.creatures, ...view.fallen].map(({ name }) => name));
  state.monstersMade = Math.max(0, ...view.monsters.map(({ id }) => id));
  state.monstersSeen = state.monstersMade;
  state.floor = {
    number: view.floor,
    known: known.slice(),
    lit: [...view.lit],
    stirred: false,
    things: view.things.map(({ kind, x, y, uses, hidden, captive }) => {
      return { kind, x, y, uses, seen: isTrap(kind) ? !hidden : isKnown({ x, y }), noticed: 0, captive };
    }),
    monsters: view.monsters.map(({ id, kind, health, asleep, windUp, x, y, fromX, fromY, stepped, stride, facing }) => {
      const guardian = view.things.some((thing) => thing.kind === "stairs" && distance(thing, { x, y }) === 0);
      const brood = kind === "nest" ? { left: 1, at: tick + toTicks(NUMBERS.nest.seconds) } : undefined;
      const seenAs = isKnown({ x, y }) ? id : undefined;
      return { id, kind, guardian, health, asleep, windUp, x, y, fromX, fromY, stepped, stride, facing, seenAs, brood };
    }),
    boulders: [],
    clouds: [...rooms].map((room) => ({ room, chokes: CHOKES, chokeAt: tick + toTicks(NUMBERS.chokeSeconds) })),
    lastCall: view.lastCall === undefined ? undefined : tick + view.lastCall * TICKS_PER_SECOND,
  };
  return state;
}

function creatureFrom(view: SeatView, seen: SeenCreature): Creature {
  const { id, name, kind, quirk, health, maxHealth, blade, below, intent, working } = seen;
  const { x, y, fromX, fromY, stepped, stride, facing } = seen;
  return {
    id,
    name,
    kind,
    quirk,
    health,
    maxHealth,
    belly: Math.round((seen.belly * toTicks(NUMBERS.hunger.seconds)) / 100),
    blade,
    below,
    mood: intent === "sleep" || intent === "stuck" || intent === "alarm" ? intent : "idle",
    held: intent === "stuck" ? toTicks(NUMBERS.snareSeconds / 2) : 0,
    shriekAt: 0,
    whimAt: view.tick + toTicks(NUMBERS.patienceSeconds),
    x,
    y,
    fromX,
    fromY,
    stepped,
    stride,
    facing,
    task: taskOf(view, seen),
    work: working && { ...working, left: seen.workLeft ?? 0 },
  };
}

function taskOf({ tick, monsters }: SeatView, creature: SeenCreature): Task | undefined {
  const { intent, working, workLeft, goal, exploring } = creature;
  const until = tick + toTicks(NUMBERS.memorySeconds);
  const foe = intent === "fight" && least(monsters, (monster) => distance(monster, working ?? creature));
  if (foe) return { until, aim: "fight", intent, x: foe.x, y: foe.y, monster: foe.id };
  if (working && workLeft) return { until, aim: "use", intent, ...working };
  return goal && { until, aim: "go", intent, exploring, ...goal };
}

/** The ground that was last made, which is the same through a whole floor for the trapper. */
let made: { readonly key: readonly unknown[]; readonly ground: Ground } | undefined;

function groundFrom(view: SeatView): Ground {
  const { width, height, cells, sites } = view;
  const gassable = sites?.gas ?? view.gas;
  const key = [cells, width, gassable, sites];
  if (made?.key.every((part, index) => part === key[index])) return made.ground;
  const blocked = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) blocked[cell] = cells[cell] === "." ? 0 : 1;
  const outside = new Uint8Array(cells.length).fill(1);
  for (const cell of gassable) outside[cell] = 0;
  const { labels, sizes } = findRegions({ width, height, blocked: outside });
  const entrance = cellAt(view, cells.indexOf("."));
  const { x, y } = view.things.find(({ kind }) => kind === "stairs") ?? entrance;
  const ground = groundOf({
    width,
    height,
    blocked,
    entrance,
    exit: { x, y },
    rooms: sizes.map((area) => ({ x: 0, y: 0, width, height, centre: entrance, area })),
    roomOf: labels,
    doors: [],
    corridors: corridorsAmong(view, sites?.boulder ?? []),
    deadEnds: [],
    chokepoints: [],
  });
  made = { key, ground: { ...ground, sites: sites ?? ground.sites } };
  return made.ground;
}

/** The straight lines that these cells make. */
function corridorsAmong(view: SeatView, cells: readonly number[]): Layout["corridors"] {
  const among = new Set(cells);
  return [1, view.width].flatMap((step) =>
    cells
      .filter((cell) => !among.has(cell - step))
      .map((first) => {
        let length = 1;
        while (among.has(first + length * step)) length++;
        return { from: cellAt(view, first), to: cellAt(view, first + (length - 1) * step), length };
      }),
  );
}
