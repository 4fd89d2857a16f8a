import { createRandom } from "@gridcade/random";
import { defineGame, type Game } from "@gridcade/render-loop";
import { startRamp } from "@gridcade/wave-scheduler";
import { dealCards, playCard } from "./cards.js";
import { awaitChoice, openMatch } from "./choices.js";
import { type Command, commandSchema, seatOf } from "./commands.js";
import { startDice } from "./dice.js";
import type { Emit, GameEvent } from "./events.js";
import { guideExplorers, startExploring } from "./exploring.js";
import { digest } from "./flock.js";
import { arrive, bareFloor, groundFor, settle } from "./floors.js";
import type { Ground } from "./ground.js";
import { invariant } from "./invariant.js";
import { type Seat, SHEPHERD, TRAPPER } from "./kinds.js";
import { knockAt } from "./knock.js";
import { stirMonsters } from "./monsters.js";
import { movesIn } from "./moves.js";
import { TICKS_PER_SECOND } from "./numbers.js";
import { giveOrder } from "./orders.js";
import { flockProgress } from "./progress.js";
import { bendDice } from "./relics.js";
import type { SeatView } from "./seat-view.js";
import { type Setup, setupSchema } from "./setup.js";
import { look, spotTraps } from "./sight.js";
import { type Creature, flockOf, type State } from "./state.js";
import { pursue } from "./tasks.js";
import { driftGas, rollBoulders, tread } from "./traps.js";
import { viewFor } from "./views.js";
import { isWalking } from "./walking.js";
import { think } from "./whims.js";

/** A 1 to burn on the mushroom, then a 6 for the chest. */
const LESSON_DICE = [1, 6];

export const dungeon: Game<State, Command, Setup, GameEvent, SeatView> = defineGame({
  name: "dungeon",
  rulesVersion: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  seats: 2,
  schemas: {
    setup: setupSchema,
    command: commandSchema,
  },

  init(setup: Setup, seed): State {
    const state = emptyState(setup, String(seed), groundFor(setup.numbers, String(seed), 1));
    openMatch(state);
    arrive(state);
    return state;
  },

  step(state, commands, emit) {
    if (state.outcome !== "playing") return;
    state.tick++;
    const allowed = commands.filter((command) => command.seat === seatOf(command));
    if (state.choice) {
      awaitChoice(state, allowed, emit);
      return;
    }
    for (const command of allowed) obey(state, command, emit);
    if (state.knockIn) state.knockIn--;
    dealCards(state, emit);
    for (const creature of flockOf(state)) live(state, creature, emit);
    stirMonsters(state, emit);
    rollBoulders(state, emit);
    driftGas(state, emit);
    const find = look(state);
    guideExplorers(state, spotTraps(state, emit) ?? find, emit);
    settle(state, emit);
  },

  save: ({ ground: _, ...saved }) => saved,

  load(saved, current) {
    const data = saved as Omit<State, "ground">;
    const { number } = data.floor;
    const ground = number === current.floor.number ? current.ground : groundFor(data.numbers, data.seed, number);
    return { ...data, ground };
  },

  outcome({ outcome }, seat) {
    if (outcome === "playing") return undefined;
    return (outcome === "escaped") === (seat !== TRAPPER) ? "won" : "lost";
  },
  viewFor: (state, seat) => viewFor(state, asSeat(seat)),
  moves: (state, seat) => movesIn(viewFor(state, asSeat(seat))),
  progress: (state, seat) => (seat === TRAPPER ? -1 : 1) * flockProgress(state),
  invariant,
});

/** Any seat but the trapper's is told only what the shepherd knows. */
function asSeat(seat: number): Seat {
  return seat === TRAPPER ? TRAPPER : SHEPHERD;
}

/** A first floor with nobody and nothing on it. */
export function emptyState(setup: Setup, seed: string, ground: Ground): State {
  const { numbers, trapper, lesson, muster, relics, choiceSeconds, explore, knock, chronicle, keepsCages } = setup;
  return {
    numbers,
    trapper,
    lesson,
    muster,
    relics,
    choiceSeconds,
    explore,
    knock,
    chronicle,
    keepsCages,
    seed,
    ground,
    tick: 0,
    outcome: "playing",
    dice: startDice(seed, lesson ? LESSON_DICE : []),
    whims: createRandom(seed, "whims"),
    cards: { stream: createRandom(seed, "cards"), ramp: startRamp(), hand: [], dueAt: 0 },
    creatures: [],
    fallen: [],
    names: [],
    monstersMade: 0,
    monstersSeen: 0,
    pouch: relics && { charges: { reroll: 0, swap: 0, bank: 0 } },
    wounds: chronicle ? [] : undefined,
    floor: bareFloor(1, ground),
  };
}

function obey(state: State, command: Command, emit: Emit): void {
  if (command.type === "order") giveOrder(state, command);
  else if (command.type === "explore") startExploring(state, command.creatures, emit);
  else if (command.type === "knock") knockAt(state, command, emit);
  else if (command.type === "place" || command.type === "discard") playCard(state, command, emit);
  else if (command.type !== "muster" && command.type !== "take") bendDice(state, command, emit);
}

function live(state: State, creature: Creature, emit: Emit): void {
  digest(state, creature, emit);
  if (isWalking(creature) && creature.health > 0) {
    creature.stepped++;
    if (isWalking(creature)) return;
    tread(state, creature, emit);
  }
  if (creature.health <= 0) return;
  if (creature.held > 0) {
    if (--creature.held === 0) creature.mood = "idle";
    return;
  }
  think(state, creature, emit);
  if (creature.task && creature.held === 0) pursue(state, creature, creature.task, emit);
}
