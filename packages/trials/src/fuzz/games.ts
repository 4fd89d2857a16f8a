import { equal } from "node:assert/strict";
import { dungeon, viewFor } from "@gridcade/game-dungeon/rules";
import { createScene as dungeonScene } from "@gridcade/game-dungeon/view";
import { eggHunter } from "@gridcade/game-egg-hunter/rules";
import { createScene as eggScene } from "@gridcade/game-egg-hunter/view";
import { invaders } from "@gridcade/game-invaders/rules";
import { createScene as invadersScene } from "@gridcade/game-invaders/view";
import { towerDefense } from "@gridcade/game-tower-defense/rules";
import { createScene as towerScene } from "@gridcade/game-tower-defense/view";
import { type Game, hashState, type Replay, type Seated, type Surface } from "@gridcade/render-loop";
import { ensureFinite } from "../finite.js";
import { countingSurface } from "./oracles.js";
import { filesIn } from "./target.js";

/** A game with its own types hidden, and the way that its viewer shows it. */
export interface Playable {
  readonly game: Game<unknown, object, unknown>;
  readonly sample: Replay<object>;
  scene(): Scene<unknown, unknown>;
}

interface Scene<State, Event> {
  draw(surface: Surface, state: State, fraction: number): void;
  onEvent(event: Event, state: State): unknown;
}

const DRAW_EVERY = 100;
const AFTER_REWIND = 20;
const samples = filesIn("fixtures/replays");

function playable<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
  scene: () => Scene<State, Event>,
): Playable {
  const sample = JSON.parse(new TextDecoder().decode(samples.get(`${game.name}-v1.replay.json`)));
  return { game, scene, sample } as Playable;
}

export const TOWER_DEFENSE = playable(towerDefense, towerScene);
export const INVADERS = playable(invaders, invadersScene);
export const EGG_HUNTER = playable(eggHunter, eggScene);
export const DUNGEON = playable(dungeon, () => {
  const scene = dungeonScene();
  return {
    onEvent: scene.onEvent,
    draw: (surface, state, fraction) =>
      scene.draw(surface, viewFor(state, 1), fraction, { camera: { x: 14, y: 10, zoom: 30 } }),
  };
});
export const GAMES = [TOWER_DEFENSE, EGG_HUNTER, INVADERS, DUNGEON];

/** A game's way to refuse a setup that has the right shape is a plain Error from `init`; any other is a fault. */
export function start({ game }: Playable, setup: unknown, seed: Replay["seed"]): unknown {
  try {
    return game.init(structuredClone(setup), seed, game.rulesVersion);
  } catch (error) {
    if ((error as Error).constructor === Error) return undefined;
    throw error;
  }
}

/** Plays and draws as the viewer does, whatever the hashes say; then rewinds, and must get the same again. */
export function play(
  { game, scene }: Playable,
  first: unknown,
  ticks: number,
  commandsAt: (tick: number) => readonly Seated<object>[],
): unknown {
  const shown = scene();
  let state = first;
  const run = (from: number, to: number): string => {
    for (let tick = from; tick <= to; tick++) {
      const events: unknown[] = [];
      game.step(state, commandsAt(tick), (event) => events.push(event));
      for (const event of events) shown.onEvent(event, state);
      if (tick % DRAW_EVERY === 1) shown.draw(countingSurface(tick / game.ticksPerSecond), state, 0.5);
    }
    return hashState(game.save(state));
  };
  run(1, ticks);
  const saved = structuredClone(game.save(state));
  ensureFinite(saved, "state");
  const onward = run(ticks + 1, ticks + AFTER_REWIND);
  state = game.load(saved, state);
  equal(run(ticks + 1, ticks + AFTER_REWIND), onward, "the game goes another way after a rewind");
  return state;
}
