import { readdirSync, readFileSync } from "node:fs";
import { createBot as createDungeonBot, STRENGTHS } from "@gridcade/game-dungeon/bot";
import { NUMBERS as DUNGEON_NUMBERS, setupFor as dungeonSetupFor } from "@gridcade/game-dungeon/rules";
import { drawings } from "@gridcade/game-egg-hunter/art";
import { createGatherer } from "@gridcade/game-egg-hunter/bot";
import { buildMaps, mapSources } from "@gridcade/game-egg-hunter/maps";
import { setupFor as eggSetupFor } from "@gridcade/game-egg-hunter/rules";
import { pilot } from "@gridcade/game-invaders/bot";
import { ARCADE, ARCADE_FOR_TWO, NUMBERS as INVADERS_NUMBERS } from "@gridcade/game-invaders/rules";
import { createBot as createTowerBot } from "@gridcade/game-tower-defense/bot";
import { checkLevel } from "@gridcade/game-tower-defense/check";
import { SPELLS, setupFor as towerSetupFor } from "@gridcade/game-tower-defense/rules";
import { createRandom, pick } from "@gridcade/random";
import type { Bot, Seed } from "@gridcade/render-loop";
import type { Level } from "@gridcade/tdl-parser";
import { DUNGEON, EGG_HUNTER, INVADERS, type Playable, TOWER_DEFENSE } from "../fuzz/games.js";

/** One of our games, with what it is played on and by. */
export interface Soakable extends Pick<Playable, "game" | "scene"> {
  /** Setups by name, the usual one first. */
  levels(): Record<string, unknown>;
  bots(seed: Seed): readonly Bot<object>[];
}

function towerLevels(): Record<string, unknown> {
  const folder = new URL("../../../../apps/tower-defense/levels/", import.meta.url);
  const read = (name: string): Level => checkLevel(readFileSync(new URL(name, folder), "utf8")).level as Level;
  const names = readdirSync(folder).sort();
  const [first, inPage] = [read(names[0] as string), { spells: SPELLS, undo: true, tally: true }];
  return {
    ...Object.fromEntries(names.map((name) => [name, towerSetupFor(read(name))])),
    hard: towerSetupFor(first, { ...inPage, hard: true }),
    endless: towerSetupFor(first, { ...inPage, endless: true }),
  };
}

/** Each map in turn is the first, and the others lie behind its passages. */
function eggLevels(): Record<string, unknown> {
  const blank = (name: string): Uint8Array[] => drawings[name]?.map(() => new Uint8Array(4 * 64 * 64)) ?? [];
  const maps = Object.entries(buildMaps(mapSources, blank)).map(([name, bytes]) => ({ name, bytes }));
  return Object.fromEntries(maps.map(({ name }, at) => [name, eggSetupFor([...maps.slice(at), ...maps.slice(0, at)])]));
}

function invadersLevels(): Record<string, unknown> {
  const { ramp, ship } = INVADERS_NUMBERS;
  return {
    "as shipped": INVADERS_NUMBERS,
    arcade: ARCADE,
    "arcade for two": ARCADE_FOR_TWO,
    // No pilot lives to see the pace at which the sky is full.
    "a steep ramp": { ...INVADERS_NUMBERS, ramp: { ...ramp, beyond: { every: 10, size: 1, rate: 0.12 } } },
    "endless lives": {
      ...INVADERS_NUMBERS,
      ramp: { ...ramp, beyond: { every: 10_000, size: 0, rate: 0.005 } },
      ship: { ...ship, lives: 1e9 },
    },
  };
}

export const SOAKABLES: Readonly<Record<string, Soakable>> = {
  "tower-defense": { ...TOWER_DEFENSE, levels: towerLevels, bots: () => [createTowerBot()] },
  "egg-hunter": { ...EGG_HUNTER, levels: eggLevels, bots: () => [createGatherer()] },
  invaders: { ...INVADERS, levels: invadersLevels, bots: () => [pilot] },
  dungeon: {
    ...DUNGEON,
    levels: () => ({
      "a match": dungeonSetupFor(),
      "no trapper": dungeonSetupFor({ trapper: false }),
      "the lesson": dungeonSetupFor({ lesson: true }),
      "no options": { numbers: DUNGEON_NUMBERS, trapper: true, lesson: false },
    }),
    bots(seed) {
      const random = createRandom(seed, "strengths");
      return ([0, 1] as const).map((seat) => createDungeonBot(seat, pick(random, STRENGTHS), String(seed)));
    },
  },
};
