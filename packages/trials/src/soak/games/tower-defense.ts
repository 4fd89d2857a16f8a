import { readdirSync, readFileSync } from "node:fs";
import { createBot } from "@gridcade/game-tower-defense/bot";
import { checkLevel } from "@gridcade/game-tower-defense/check";
import {
  type Command,
  type GameEvent,
  NUMBERS,
  type Setup,
  type State,
  setupFor,
  TARGETINGS,
  TOWER_KINDS,
  type Tower,
  TRACKS,
  towerDefense,
} from "@gridcade/game-tower-defense/rules";
import { createScene } from "@gridcade/game-tower-defense/view";
import { chance, createRandom, nextInt, pick, type Random } from "@gridcade/random";
import { sampleInputs } from "@gridcade/render-loop";
import type { Level } from "@gridcade/tdl-parser";
import { ensureEqual, ensureWithin } from "../checks.js";
import type { SoakPlan, SoakRun } from "../soak-plan.js";

const FOLDER = new URL("../../../../../apps/tower-defense/levels/", import.meta.url);
const LEVELS = readdirSync(FOLDER)
  .sort()
  .map((name) => ({ name, level: checkLevel(readFileSync(new URL(name, FOLDER), "utf8")).level as Level }));

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** From the table of prices, and not from what the tower says was spent. */
function costOf({ kind, levels }: Tower): number {
  const upgrades = TRACKS.flatMap((track) =>
    (track === "special" ? NUMBERS.specialCosts : NUMBERS.upgradeCosts).slice(0, levels[track]),
  );
  return NUMBERS.towers[kind].price + sum(upgrades);
}

/** Any command, legal or not: the bot never sells, aims, pauses or calls a wave. */
function whim(random: Random, { towers, world: { board } }: State): Command {
  const anywhere = { x: nextInt(random, -1, board.width), y: nextInt(random, -1, board.height) };
  const { x, y } = pick(random, [anywhere, ...towers.slice(-2)]);
  return pick<Command>(random, [
    { type: "build", tower: pick(random, TOWER_KINDS), ...anywhere },
    { type: "upgrade", track: pick(random, TRACKS), x, y },
    { type: "aim", targeting: pick(random, TARGETINGS), x, y },
    { type: "sell", x, y },
    { type: "clear-tree", ...anywhere },
    { type: "call-wave" },
    { type: "hold" },
  ]);
}

function runOn(
  name: string,
  level: Level,
  seed: string,
  whimsPerTick: number,
): SoakRun<State, Command, Setup, GameEvent> {
  return {
    name,
    setup: setupFor(level),
    begin(state) {
      const random = createRandom(seed, "soak");
      const liking = (): number => nextInt(random, 2, 4);
      const bot = createBot({ arrow: liking(), bomb: liking(), ice: liking(), poison: liking() });
      const scene = createScene();
      let [income, lostOnSales, leaks] = [level.money, 0, 0];
      let standing = state.towers;
      return {
        commands: (tick) =>
          chance(random, whimsPerTick)
            ? [{ seat: 0, ...whim(random, state) }]
            : sampleInputs(towerDefense, [bot], state, tick),
        follow(events) {
          for (const event of events) {
            scene.onEvent(event, state);
            if (event.type === "died") income += NUMBERS.monsters[event.monster].gold;
            else if (event.type === "wave-called") income += event.gold;
            else if (event.type === "leaked") leaks++;
            else if (event.type === "sold") {
              const cost = costOf(standing.find(({ x, y }) => x === event.x && y === event.y) as Tower);
              lostOnSales += cost - Math.floor((cost * NUMBERS.refundPercent) / 100);
            }
          }
          standing = state.towers;
        },
        audit() {
          const { gold, towers, felled, lives, kills, monsters, waves } = state;
          const spent = sum(towers.map(costOf)) + felled.length * NUMBERS.treeCost + lostOnSales;
          ensureEqual(gold, income - spent, "gold");
          ensureEqual(lives, level.life - leaks, "lives");
          let spawned = waves.spawned;
          for (let wave = 0; wave < waves.started - 1; wave++) spawned += level.waves[wave]?.length ?? 0;
          // Those that arrive with the one that takes the last life are not counted.
          if (lives > 0) ensureEqual(kills + leaks + monsters.length, spawned, "monsters dead, through or on the road");
          for (const { x, y, fromX, fromY } of state.shots)
            ensureWithin(Math.hypot(x - fromX, y - fromY), 0, 15, "a shot's flight");
          towerDefense.invariant?.(state);
        },
        draw: (surface) => scene.draw(surface, state, 0.5),
        isOver: () => state.outcome !== "playing",
      };
    },
  };
}

export const plan: SoakPlan<State, Command, Setup, GameEvent> = {
  game: towerDefense,
  run(number, seed) {
    const { name, level } = LEVELS[number % LEVELS.length] as (typeof LEVELS)[number];
    return runOn(name, level, seed, number % 3 === 0 ? 0.005 : 0);
  },
  longRun(hours, seed) {
    const all = LEVELS.flatMap(({ level }) => level.waves);
    // No wave takes less than two seconds, even if it is called early.
    const waves = Array.from({ length: Math.ceil(hours * 1800) + 1 }, (_, wave) => all[wave % all.length] ?? []);
    const { level } = LEVELS.at(-1) as (typeof LEVELS)[number];
    return runOn("every level's waves, over and over", { ...level, waves, life: 1e9 }, seed, 0.005);
  },
};
