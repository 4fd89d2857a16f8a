// The figures of docs/playtest-maps.md.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type EggMap, encodeEggMap } from "@gridcade/eggmap";
import { drawings } from "@gridcade/game-egg-hunter/art";
import { search } from "@gridcade/game-egg-hunter/bot";
import { setupOfMap, withProof } from "@gridcade/game-egg-hunter/check";
import { buildMaps, mapSources } from "@gridcade/game-egg-hunter/maps";
import { eggHunter, type MapFile, type Setup, TICKS_PER_SECOND } from "@gridcade/game-egg-hunter/rules";
import { playtest, type Verdict } from "@gridcade/playtest";
import { createRandom, nextInt, noise } from "@gridcade/random";
import { corpusFolder } from "../../../../scripts/testing/samples.js";
import { Budget } from "../../../game-egg-hunter/src/bot/budget.js";
import { Playthrough } from "../../../game-egg-hunter/src/bot/playthrough.js";
import { playAtRandom } from "../../../game-egg-hunter/src/bot/random-play.js";
import { fileOf } from "../../../game-egg-hunter/src/testing/drawn-maps.js";
import { anyMap, NAMES } from "../../../game-egg-hunter/src/testing/random-maps.js";
import { largestMap } from "../largest-map.js";
import { type Figure, figure, now, type Suite } from "../measure.js";

const SIDE = 1000;
const RANDOM_MAPS = { count: 300, budget: 500_000, randomGames: 5, randomTicks: 300 * TICKS_PER_SECOND } as const;

/** A game starts on the first. */
const setupOf = (files: readonly MapFile[]): Setup =>
  setupOfMap(files[0] as MapFile, (wanted) => files.find(({ name }) => name === wanted)?.bytes);

/** A map of the largest size. `signOf` is given a random number for each cell, and `things` are put over that. */
function huge(signOf: (luck: number) => string, meta: EggMap["meta"], things = {}, name?: string): MapFile {
  const placed: Record<string, string> = { "500,500": "@", "503,500": "N", ...things };
  const row = (y: number): string =>
    Array.from({ length: SIDE }, (_, x) => placed[`${x},${y}`] ?? signOf(noise(1, x, y))).join("");
  return fileOf(Array.from({ length: SIDE }, (_, y) => row(y)).join(" "), meta, name);
}

const flock = (share: number) => (luck: number) => (luck < share ? "d" : luck > 0.9 ? "#" : ".");

function ringOfMaps(count: number): MapFile[] {
  return Array.from({ length: count }, (_, at) => {
    const passages = [{ x: 0, y: 0, to: { map: `${(at + 1) % count}.ehm`, x: 500, y: 501 } }];
    return huge(flock(0), { quotas: [count], passages }, { "497,500": "U", "0,0": "O", "9,9": "e" }, `${at}.ehm`);
  });
}

const EXTREMES: Record<string, () => MapFile[]> = {
  "1000 x 1000, 5,000 ducks": () => [{ name: "largest.ehm", bytes: encodeEggMap(largestMap()) }],
  "1000 x 1000, 20 eggs among obstacles": () => [huge((luck) => (luck < 2e-5 ? "e" : luck > 0.8 ? "#" : "."), {})],
  "1000 x 1000, 200,000 ducks": () => [huge(flock(0.2), {})],
  "1000 x 1000, all eggs, a quota of a million": () => [
    huge((luck) => (luck < 0.001 ? "N" : "e"), { quotas: [1e6], timings: { hatch: 1 } }),
  ],
  "a ring of 16 maps of 1000 x 1000, an egg on each": () => ringOfMaps(16),
};

function timePlaytest(name: string, files: readonly MapFile[]): Figure {
  const setup = setupOf(files);
  const began = now();
  const { verdict, spent, rating, reason, details } = playtest(eggHunter, { setup, search: withProof(search) });
  const time = figure((now() - began) / 1000, " s");
  const found = rating
    ? `${details?.seconds} s of play, spare ${rating.spare}, difficulty ${rating.difficulty}`
    : reason;
  return { work: `playtest ${name}`, result: `${verdict} in ${time}, ${figure(spent, " ticks")}; ${found}` };
}

function isWonAtRandom(setup: Setup): boolean {
  return Array.from({ length: RANDOM_MAPS.randomGames }).some((_, id) => {
    const game = new Playthrough(
      eggHunter.init(setup, 0, eggHunter.rulesVersion),
      new Budget(Number.POSITIVE_INFINITY, () => {}),
    );
    playAtRandom(game, createRandom(`rival ${id}`), RANDOM_MAPS.randomTicks);
    return game.state.outcome === "won";
  });
}

function onRandomMaps(): Figure {
  const verdicts: Record<Verdict, number> = { won: 0, unwinnable: 0, "no-win": 0 };
  let [wonAtRandom, missed, stillMissed] = [0, 0, 0];
  for (let seed = 0; seed < RANDOM_MAPS.count; seed++) {
    const random = createRandom(`map ${seed}`);
    const [width, height] = [nextInt(random, 4, 24), nextInt(random, 1, 12)];
    const setup = setupOf(NAMES.map((name) => anyMap(random, name, width, height)));
    const { verdict } = playtest(eggHunter, { setup, search: withProof(search), budget: RANDOM_MAPS.budget });
    verdicts[verdict]++;
    if (!isWonAtRandom(setup)) continue;
    if (verdict === "unwinnable") throw new Error(`map ${seed} was called unwinnable, and random keys win it`);
    wonAtRandom++;
    if (verdict === "won") continue;
    missed++;
    if (!playtest(eggHunter, { setup, search }).won) stillMissed++;
  }
  const counts = Object.entries(verdicts).map(([verdict, count]) => `${count} ${verdict}`);
  return {
    work: `playtest ${RANDOM_MAPS.count} pairs of random maps, with ${figure(RANDOM_MAPS.budget, " ticks")} each`,
    result: `${counts.join(", ")}; random keys win ${wonAtRandom}, of which the search misses ${missed}, and ${stillMissed} at the default budget`,
  };
}

export const run: Suite = async () => {
  const built = buildMaps(mapSources, (name) => drawings[name]?.map(() => new Uint8Array(4 * 64 * 64)) ?? []);
  const ours = Object.entries(built).map(([name, bytes]) => ({ name, bytes }));
  const originals = ["Intro.ehm", "Intro-oldSpritesheet.ehm"].flatMap((name) => {
    const path = join(corpusFolder("ehm"), name);
    return existsSync(path) ? { name, bytes: readFileSync(path) } : [];
  });
  return [
    ...ours.map((file) => timePlaytest(file.name, [file, ...ours])),
    ...originals.map((file) => timePlaytest(file.name, [file])),
    onRandomMaps(),
    ...Object.entries(EXTREMES).map(([name, make]) => timePlaytest(name, make())),
    { work: "all of those playtests", result: `${figure(process.resourceUsage().maxRSS / 1024, " MB")} at the peak` },
  ];
};
