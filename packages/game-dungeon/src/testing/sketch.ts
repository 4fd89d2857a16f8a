import type { Cell } from "@gridcade/grid-collision";
import { recruit } from "../rules/flock.js";
import { emptyState } from "../rules/game.js";
import { groundOf } from "../rules/ground.js";
import {
  type Card,
  type Command,
  type CreatureKind,
  dungeon,
  eventsFor,
  type GameEvent,
  type MonsterKind,
  NUMBERS,
  type Numbers,
  type Quirk,
  type Seat,
  type SeatView,
  type Setup,
  SHEPHERD,
  type State,
  seatOf,
  type ThingKind,
  viewFor,
} from "../rules/index.js";
import { addMonster } from "../rules/monsters.js";
import { look } from "../rules/sight.js";
import type { Creature } from "../rules/state.js";
import { addThing } from "../rules/stocking.js";

const CREATURES: Record<string, CreatureKind> = { B: "brute", T: "tinker", G: "glutton" };
const MONSTERS: Record<string, MonsterKind> = { R: "rat", L: "slime", S: "skeleton", O: "ogre", N: "nest" };
const THINGS: Record<string, ThingKind> = {
  "+": "door",
  ">": "stairs",
  "%": "rubble",
  c: "chest",
  f: "food",
  m: "mushroom",
  h: "shrine",
  k: "cage",
  l: "lure",
  s: "snare",
  p: "pit",
  g: "gas",
  o: "boulder",
};

interface SketchOptions {
  /** The first dice. */
  readonly dice?: readonly number[];
  /** In the order of the picture. By default none that would meddle: a copycat has nobody to copy while all obey. */
  readonly quirks?: readonly Quirk[];
  readonly numbers?: Partial<Numbers>;
  /** The optional rules that are on. */
  readonly rules?: Partial<Setup>;
  readonly hand?: readonly Card[];
  readonly trapper?: boolean;
  /** Lets idle creatures have ideas. */
  readonly whims?: boolean;
  readonly seed?: string;
}

/**
 * A floor drawn as a picture: `#` is a wall, `x` only marks a cell, and the letters are in the tables above. Cells `:`
 * and `g` make one room, and `-` and `o` one corridor that runs across.
 */
export class Sketch {
  readonly state: State;
  readonly events: GameEvent[] = [];
  /** What the shepherd was told. */
  readonly told: GameEvent[] = [];
  /** In the order of the picture, the dead too. */
  readonly flock: Creature[] = [];
  private readonly rows: string[];

  constructor(picture: string, options: SketchOptions = {}) {
    const { dice = [], quirks = [], hand = [], trapper = false, whims = false, seed = "sketch" } = options;
    this.rows = picture.trim().split(/\s+/);
    const numbers = { ...NUMBERS, ...(!whims && { patienceSeconds: 100_000 }), ...options.numbers };
    const [width, height] = [this.rows[0]?.length ?? 0, this.rows.length];
    const signs = [...this.rows.join("")];
    const [room, run] = [this.all(":g"), this.all("-o")];
    const ground = groundOf({
      width,
      height,
      blocked: Uint8Array.from(signs, (sign) => Number(sign === "#")),
      entrance: { x: 1, y: 1 },
      exit: this.all(">")[0] ?? { x: 1, y: 1 },
      rooms: [{ x: 0, y: 0, width, height, centre: { x: 1, y: 1 }, area: room.length }],
      roomOf: Int32Array.from(signs, (sign) => (":g".includes(sign) ? 0 : -1)),
      doors: this.all("+x"),
      corridors: run[0] ? [{ from: run[0], to: run.at(-1) as Cell, length: run.length }] : [],
      deadEnds: this.all("x"),
      chokepoints: [],
    });
    const state = emptyState({ numbers, trapper, lesson: false, ...options.rules }, seed, ground);
    this.state = state;
    state.dice.queue.splice(0, dice.length, ...dice);
    state.cards.hand.push(...hand);
    for (const [cell, sign] of signs.entries()) {
      const at = { x: cell % width, y: Math.floor(cell / width) };
      const [creature, monster, thing] = [CREATURES[sign], MONSTERS[sign], THINGS[sign]];
      if (creature)
        this.flock.push(Object.assign(recruit(state, creature, at), { quirk: quirks[this.flock.length] ?? "copycat" }));
      if (monster) addMonster(state, monster, at);
      if (thing) addThing(state, thing, at, thing === "cage" ? "tinker" : undefined);
    }
    look(state);
  }

  /** Where a sign was drawn. */
  at(sign: string): Cell {
    return this.all(sign)[0] as Cell;
  }

  /** Points some creatures, or all, at a cell or a sign. */
  order(to: string | Cell, creatures: readonly Creature[] = this.flock): this {
    const at = typeof to === "string" ? this.at(to) : to;
    return this.send({ type: "order", creatures: creatures.map(({ id }) => id), x: at.x, y: at.y });
  }

  /** One tick. Each command comes from its own seat, unless another is given. */
  send(commands: Command | readonly Command[], seat?: Seat): this {
    return this.step([commands].flat().map((command) => ({ ...command, seat: seat ?? seatOf(command) })));
  }

  wait(seconds: number): this {
    for (let tick = 0; tick < seconds * dungeon.ticksPerSecond; tick++) this.step([]);
    return this;
  }

  until(type: GameEvent["type"]): this {
    const before = this.seen(type).length;
    for (let tick = 0; this.seen(type).length === before; tick++) {
      if (tick > 5000) throw new Error(`no "${type}" came`);
      this.step([]);
    }
    return this;
  }

  seen(type: GameEvent["type"]): GameEvent[] {
    return this.events.filter((event) => event.type === type);
  }

  view(seat: Seat = SHEPHERD): SeatView {
    return viewFor(this.state, seat);
  }

  /** The hearts that each creature has lost. */
  wounds(): number[] {
    return this.flock.map(({ health, maxHealth }) => maxHealth - health);
  }

  private step(commands: readonly (Command & { seat: number })[]): this {
    const events: GameEvent[] = [];
    dungeon.step(this.state, commands, (event) => events.push(event));
    this.events.push(...events);
    this.told.push(...eventsFor(this.state, SHEPHERD, events));
    return this;
  }

  private all(signs: string): Cell[] {
    return this.rows.flatMap((row, y) => [...row].flatMap((sign, x) => (signs.includes(sign) ? [{ x, y }] : [])));
  }
}
