// The rules. They use no clock, no page and no Math.random, so a game is its level, its seed and its commands: saves,
// replays, the bot and network play all follow from that.
import { type Cell, moveBox } from "@gridcade/grid-collision";
import { createRandom, type Random } from "@gridcade/random";
import { type Buttons, buttonsOf, type Commands, combinations, defineGame, type Emit } from "@gridcade/render-loop";
import { type Guard, newGuard, patrol, placeOf } from "./guards";
import { buildWorld, type Level, type World } from "./world";

// In cells and ticks, of which there are 60 a second. Change one while the game runs.
const SPEED = 0.08;
const SIZE = 0.5;
const REACH = 0.7;
/** With more, the thieves race to the stairs. */
const SEATS = 1;

export type Action = "left" | "right" | "up" | "down";
export type GameEvent = { type: "gem" | "open" | "alert" | "caught" | "win"; x: number; y: number };
/** By its middle. */
export type Thief = { x: number; y: number; previousX: number; previousY: number; facing: number; isCaught: boolean };

export interface State {
  readonly world: World;
  random: Random;
  thieves: Thief[];
  guards: Guard[];
  /** The indices of the gems that were taken. */
  taken: number[];
  winner: number | null;
}

export const cellOf = ({ x, y }: Cell): Cell => ({ x: Math.floor(x), y: Math.floor(y) });
export const middleOf = ({ x, y }: Cell): Cell => ({ x: x + 0.5, y: y + 0.5 });
export const isOpen = ({ world, taken }: State): boolean => taken.length >= world.gems.length;
const isNear = (one: Cell, other: Cell) => Math.abs(one.x - other.x) < REACH && Math.abs(one.y - other.y) < REACH;

function move({ crypt }: World, thief: Thief, { axis }: Buttons<Action>): void {
  const [byX, byY] = [axis("left", "right"), axis("up", "down")];
  const speed = byX && byY ? SPEED * Math.SQRT1_2 : SPEED;
  const box = { x: thief.x - SIZE / 2, y: thief.y - SIZE / 2, width: SIZE, height: SIZE };
  const moved = moveBox(crypt, box, byX * speed, byY * speed);
  // Against the corner of a passage, the thief slips in.
  const cell = cellOf(thief);
  const isBlocked = moved.left || moved.right || moved.above || moved.below;
  const slips = isBlocked && !(byX && byY) && !crypt.blocked[(cell.y + byY) * crypt.width + cell.x + byX];
  const [slipX, slipY] = slips ? [middleOf(cell).x - thief.x, middleOf(cell).y - thief.y] : [0, 0];
  Object.assign(thief, { previousX: thief.x, previousY: thief.y, facing: byX || thief.facing });
  if (!byX && !byY) return;
  thief.x = moved.x + SIZE / 2 + slipX / 4;
  thief.y = moved.y + SIZE / 2 + slipY / 4;
}

function meet(state: State, thief: Thief, emit: Emit<GameEvent>): void {
  const { world, taken, guards } = state;
  const { x, y } = thief;
  for (const [index, gem] of world.gems.entries()) {
    if (taken.includes(index) || !isNear(thief, middleOf(gem))) continue;
    taken.push(index);
    emit({ type: isOpen(state) ? "open" : "gem", x, y });
  }
  if (guards.some((guard) => isNear(thief, placeOf(guard)))) {
    Object.assign(thief, { isCaught: true, previousX: x, previousY: y });
    emit({ type: "caught", x, y });
  } else if (isOpen(state) && isNear(thief, middleOf(world.crypt.exit))) {
    state.winner = state.thieves.indexOf(thief);
    emit({ type: "win", x, y });
  }
}

export const game = defineGame({
  name: "my-game",
  seats: SEATS,
  init(level: Level, seed): State {
    const world = buildWorld(level);
    const { x, y } = middleOf(world.crypt.entrance);
    const newThief = () => ({ x, y, previousX: x, previousY: y, facing: 1, isCaught: false });
    const thieves = Array.from({ length: SEATS }, newThief);
    const guards = world.posts.slice(0, level.guards).map(newGuard);
    return { world, random: createRandom(seed), thieves, guards, taken: [], winner: null };
  },
  step(state, commands: Commands<Action>, emit: Emit<GameEvent>) {
    const { world, thieves, guards, random } = state;
    for (const [seat, thief] of thieves.entries()) {
      const isPlaying = !thief.isCaught && state.winner === null;
      move(world, thief, buttonsOf(isPlaying ? commands : [], seat));
      if (isPlaying) meet(state, thief, emit);
    }
    const prey = thieves.filter(({ isCaught }) => !isCaught && state.winner === null).map(cellOf);
    for (const guard of guards) if (patrol(world, guard, prey, random)) emit({ type: "alert", ...placeOf(guard) });
  },
  outcome({ winner, thieves }, seat) {
    if (winner === seat) return "won";
    return winner !== null || thieves[seat].isCaught ? "lost" : undefined;
  },

  // The world stays out of saves, so an edited level is taken up while the game runs.
  constant: ["world"],

  // For the bot: what a player can do, and a hint of how near a win is.
  moves: combinations(["left", "right", "up", "down"]),
  progress(state, seat) {
    const { world, taken, thieves } = state;
    const { x, y } = cellOf(thieves[seat]);
    const goals = isOpen(state) ? [world.stepsToExit] : world.stepsToGems.filter((_, index) => !taken.includes(index));
    return taken.length * 1000 - Math.min(...goals.map((steps) => steps[y * world.crypt.width + x]));
  },
});
