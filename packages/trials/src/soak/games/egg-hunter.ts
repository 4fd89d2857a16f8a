import { decodeEggMap, type EggMap, encodeEggMap, resizeEggMap, setCell } from "@gridcade/eggmap";
import { drawings } from "@gridcade/game-egg-hunter/art";
import { createGatherer } from "@gridcade/game-egg-hunter/bot";
import { buildMaps, mapSources } from "@gridcade/game-egg-hunter/maps";
import {
  type Command,
  DIRECTIONS,
  eggHunter,
  type GameEvent,
  landOf,
  type MapFile,
  NUMBERS,
  type Setup,
  type State,
  setupFor,
  TICKS_PER_SECOND,
} from "@gridcade/game-egg-hunter/rules";
import { createScene } from "@gridcade/game-egg-hunter/view";
import { chance, createRandom, nextInt, pick, type Random } from "@gridcade/random";
import { ensureEqual } from "../checks.js";
import type { SoakPlan, SoakRun } from "../soak-plan.js";

const MAPS: MapFile[] = Object.entries(
  buildMaps(mapSources, (name) => drawings[name]?.map(() => new Uint8Array(4 * 64 * 64)) ?? []),
).map(([name, bytes]) => ({ name, bytes }));

const REPEATS = 3;
const FLOCK = 1000;
/** A game that roams does so for one such spell in three. */
const SPELL_TICKS = 20 * TICKS_PER_SECOND;

/** The first island, three times each way, with a large flock scattered over its ground. */
function crowdedMap(seed: string): MapFile {
  const island = decodeEggMap((MAPS[0] as MapFile).bytes).map as EggMap;
  const [width, height] = [island.width * REPEATS, island.height * REPEATS];
  const map = resizeEggMap(island, { width, height });
  map.meta = { animations: map.meta.animations };
  for (const [z, layer] of island.layers.entries()) {
    for (let cell = 0; cell < width * height; cell++) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      const element = layer[(y % island.height) * island.width + (x % island.width)] as number;
      if (island.elements[element]?.type !== "player") setCell(map, x, y, element, z);
    }
  }
  const random = createRandom(seed, "flock");
  const duck = map.elements.findIndex(({ type }) => type === "duck");
  for (let placed = 0; placed < FLOCK; ) {
    const cell = nextInt(random, 0, width * height - 1);
    if (map.layers[1]?.[cell] === -1 || map.layers[5]?.[cell] !== -1) continue;
    setCell(map, cell % width, Math.floor(cell / width), duck);
    placed++;
  }
  return { name: "crowded.ehm", bytes: encodeEggMap(map) };
}

/** The gatherer keeps to its feet and its island. This heads for vehicles and passages, and presses any key. */
function roam(random: Random, state: State): Command[] {
  const { place, land } = landOf(state);
  if (state.question && chance(random, 0.1)) return [{ action: "act", pressed: true }];
  if (!chance(random, state.player.goal < 0 ? 0.05 : 0.002)) return [];
  const { width, height } = place.map;
  const sights = [...land.vehicles.map(({ cell }) => cell), ...place.passages.keys()];
  const goal = chance(random, 0.6) && sights.length > 0 ? pick(random, sights) : nextInt(random, 0, width * height - 1);
  const tap: Command = { action: "go-to", x: goal % width, y: Math.floor(goal / width) };
  const key: Command = { action: pick(random, [...DIRECTIONS, "act" as const]), pressed: true };
  return [pick<Command>(random, [tap, tap, key, key, { action: "decline" }])];
}

function countOf({ lands }: State, count: (land: State["lands"][number]) => number): number {
  return lands.reduce((total, land) => total + count(land), 0);
}

function runOn(name: string, setup: Setup, seed: string, roams: boolean): SoakRun<State, Command, Setup, GameEvent> {
  return {
    name,
    setup,
    begin(state) {
      const random = createRandom(seed, "soak");
      const scene = createScene();
      const gatherer = createGatherer();
      let eggs = countOf(state, (land) => land.eggs.size);
      let ducks = countOf(state, (land) => land.ducks.length);
      return {
        commands(tick) {
          const roaming = roams && Math.floor(tick / SPELL_TICKS) % 3 === 0;
          const commands = roaming ? roam(random, state) : gatherer.sample(state, tick);
          return commands.map((command) => ({ seat: 0, ...command }));
        },
        follow(events) {
          for (const event of events) {
            scene.onEvent(event, state);
            if (event.type === "lay") eggs++;
            else if (event.type === "hatch") ducks++;
            else if (event.type === "duck-gone") ducks--;
          }
        },
        audit() {
          eggHunter.invariant?.(state);
          ensureEqual(countOf(state, (land) => land.eggs.size) + state.collected, eggs, "eggs lying or collected");
          ensureEqual(
            countOf(state, (land) => land.ducks.length),
            ducks,
            "ducks",
          );
        },
        draw: (surface) => scene.draw(surface, state, 0.5),
        isOver: () => state.outcome !== "playing",
      };
    },
  };
}

export const plan: SoakPlan<State, Command, Setup, GameEvent> = {
  game: eggHunter,
  run(number, seed) {
    const first = number % MAPS.length;
    const maps = [...MAPS.slice(first), ...MAPS.slice(0, first)];
    return runOn((maps[0] as MapFile).name, setupFor(maps), seed, number % 2 === 0);
  },
  longRun(hours, seed) {
    const timings = { ...NUMBERS.timings, hatch: 30, duckShortestLife: hours * 1800, duckLongestLife: hours * 7200 };
    const numbers = { ...NUMBERS, timings, quotas: [1e9] };
    return runOn(`a flock of ${FLOCK}`, { ...setupFor([crowdedMap(seed)]), numbers }, seed, true);
  },
};
