// The rules. They use no clock, no page and no Math.random, so a game is its level and its commands: saves, replays,
// the bot and network play all follow from that.
import { type Box, moveBox, overlaps } from "@gridcade/grid-collision";
import { type Buttons, buttonsOf, type Commands, combinations, defineGame, type Emit } from "@gridcade/render-loop";
import type { MapObject, TileMap } from "@gridcade/tilemap";
import { buildWorld, placeOf, type World } from "./world";

// In pixels and ticks, of which there are 60 a second. Change one while the game runs.
const GRAVITY = 0.25;
const JUMP_SPEED = 5.4;
const FALL_SPEED = 6;
const RUN_SPEED = 1.6;
const GRIP = 0.25;
/** A jump still counts this long after leaving a ledge, or before landing. */
const GRACE_TICKS = 6;
const LIVES = 3;
/** With more, the heroes race to the flag. */
const SEATS = 1;

export const HERO = { width: 10, height: 14 };

export type Action = "left" | "right" | "jump";
export type GameEvent = { type: "jump" | "gem" | "stomp" | "hurt" | "win"; x: number; y: number };
export type Hero = ReturnType<typeof newHero>;

export interface State {
  readonly world: World;
  tick: number;
  heroes: Hero[];
  /** The ids of the gems that were taken, and of the beetles that were stomped. */
  gone: MapObject["id"][];
  winner: number | null;
}

function newHero({ start }: World, lives: number) {
  const [x, y] = [start.x + (start.width - HERO.width) / 2, start.y + start.height - HERO.height];
  return { x, y, previousX: x, previousY: y, speedX: 0, speedY: 0, facing: 1, footing: GRACE_TICKS, wish: 0, lives };
}

export const isStanding = (hero: Hero): boolean => hero.footing === GRACE_TICKS;
const boxOf = ({ x, y }: Hero): Box => ({ x, y, width: HERO.width, height: HERO.height });
const middleOf = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 });

function move({ world, tick }: State, hero: Hero, buttons: Buttons<Action>, emit: Emit<GameEvent>): void {
  const direction = buttons.axis("left", "right");
  hero.facing = direction || hero.facing;
  hero.speedX += Math.max(-GRIP, Math.min(GRIP, direction * RUN_SPEED - hero.speedX));

  hero.wish = buttons.pressed("jump") ? GRACE_TICKS : Math.max(0, hero.wish - 1);
  if (hero.wish > 0 && hero.footing > 0) {
    Object.assign(hero, { speedY: -JUMP_SPEED, wish: 0, footing: 0 });
    emit({ type: "jump", ...middleOf(boxOf(hero)) });
  }
  // Letting go cuts a jump short.
  const weight = hero.speedY < 0 && !buttons.held("jump") ? 3 : 1;
  hero.speedY = Math.min(FALL_SPEED, hero.speedY + GRAVITY * weight);

  const solids = world.lifts.map((lift) => {
    const { x, y, width, height } = placeOf(lift, tick - 1);
    const to = placeOf(lift, tick);
    return { x, y, width, height, byX: to.x - x, byY: to.y - y, oneWay: true };
  });
  const options = { cellSize: world.cell, outside: "open", solids } as const;
  const moved = moveBox(world.grid, boxOf(hero), hero.speedX, hero.speedY, options);
  hero.previousX = hero.x;
  hero.previousY = hero.y;
  hero.x = Math.max(0, Math.min(world.size.width - HERO.width, moved.x));
  hero.y = moved.y;
  if (moved.left || moved.right) hero.speedX = 0;
  if (moved.above || moved.below) hero.speedY = 0;
  hero.footing = moved.below ? GRACE_TICKS : Math.max(0, hero.footing - 1);
}

function meet(state: State, hero: Hero, emit: Emit<GameEvent>): void {
  const { world, tick, gone } = state;
  const box = boxOf(hero);
  const { x, y } = middleOf(box);
  const [column, row] = [Math.floor(x / world.cell), Math.floor(y / world.cell)];
  let isHurt = hero.y > world.size.height || world.spikes.blocked[row * world.grid.width + column] === 1;

  for (const gem of world.gems) {
    if (!overlaps(box, gem) || gone.includes(gem.id)) continue;
    gone.push(gem.id);
    emit({ type: "gem", ...middleOf(gem) });
  }
  for (const beetle of world.beetles) {
    const place = placeOf(beetle, tick);
    if (!overlaps(box, place) || gone.includes(beetle.id)) continue;
    if (hero.previousY + HERO.height > place.y) isHurt = true;
    else {
      gone.push(beetle.id);
      hero.speedY = -JUMP_SPEED;
      emit({ type: "stomp", ...middleOf(place) });
    }
  }

  if (isHurt) {
    emit({ type: "hurt", x, y });
    Object.assign(hero, hero.lives > 1 ? newHero(world, hero.lives - 1) : { lives: 0 });
  } else if (overlaps(box, world.flag) && state.winner === null) {
    state.winner = state.heroes.indexOf(hero);
    emit({ type: "win", ...middleOf(world.flag) });
  }
}

export const game = defineGame({
  name: "my-game",
  seats: SEATS,
  init(level: TileMap): State {
    const world = buildWorld(level);
    const heroes = Array.from({ length: SEATS }, () => newHero(world, LIVES));
    return { world, tick: 0, heroes, gone: [], winner: null };
  },
  step(state, commands: Commands<Action>, emit: Emit<GameEvent>) {
    state.tick++;
    for (const [seat, hero] of state.heroes.entries()) {
      if (hero.lives === 0) continue;
      move(state, hero, buttonsOf(state.winner === null ? commands : [], seat), emit);
      meet(state, hero, emit);
    }
  },
  outcome({ winner, heroes }, seat) {
    if (winner === seat) return "won";
    return winner !== null || heroes[seat].lives === 0 ? "lost" : undefined;
  },

  // The world stays out of saves, so an edited level is taken up while the game runs.
  constant: ["world"],

  // For the bot: what a player can do, and a hint of how near the flag is.
  moves: combinations(["left", "right"], ["jump"]),
  progress: ({ world: { flag }, heroes }, seat) =>
    -Math.abs(flag.x - heroes[seat].x) - Math.abs(flag.y - heroes[seat].y),
});
