// The rules. They use no clock, no page and no Math.random, so a game is its level and its commands: saves, replays,
// the bot and network play all follow from that.
import { buttonsOf, type Commands, clamp, defineGame, distance, type Emit } from "@gridcade/render-loop";

// In pixels and ticks, of which there are 60 a second. Change one while the game runs.
export const FIELD = { width: 360, height: 360 };
const SPEED = 3;
const REACH = 20;

type Point = { x: number; y: number };
type Action = "left" | "right" | "up" | "down" | "go";
export type State = ReturnType<typeof init>;

function init(level: { seconds: number; coins: Point[] }) {
  return { hero: { x: 180, y: 180 }, coins: level.coins.map((coin) => ({ ...coin })), ticksLeft: level.seconds * 60 };
}

export const game = defineGame({
  name: "my-game",
  init,
  step(state, commands: Commands<Action>, emit: Emit<Point & { type: "coin" }>) {
    const { hero } = state;
    const { axis, point } = buttonsOf(commands);
    const goal = point("go") ?? { x: hero.x + axis("left", "right") * SPEED, y: hero.y + axis("up", "down") * SPEED };
    hero.x = clamp(hero.x + clamp(goal.x - hero.x, -SPEED, SPEED), 0, FIELD.width);
    hero.y = clamp(hero.y + clamp(goal.y - hero.y, -SPEED, SPEED), 0, FIELD.height);

    for (const coin of state.coins) if (distance(hero, coin) < REACH) emit({ type: "coin", ...coin });
    state.coins = state.coins.filter((coin) => distance(hero, coin) >= REACH);
    if (state.coins.length > 0) state.ticksLeft--;
  },
  outcome: ({ coins, ticksLeft }) => (ticksLeft <= 0 ? "lost" : coins.length === 0 ? "won" : undefined),

  // For the bot: what a player can do, which here is to wait or to point at a coin; and a hint of how near a win is.
  moves: ({ coins }) => [[], ...coins.map((coin) => [{ action: "go" as const, pressed: true, ...coin }])],
  progress: ({ coins }) => -coins.length,
});
