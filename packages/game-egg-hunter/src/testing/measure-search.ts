// Prints the table of docs/playtest-maps.md. Name rows to run only those; memory is the process's peak so far.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { playtest } from "@gridcade/playtest";
import { noise } from "@gridcade/random";
import { corpusFolder } from "../../../../scripts/testing/samples.js";
import { drawings } from "../art/index.js";
import { search } from "../bot/index.js";
import { setupOfMap, withProof } from "../check/index.js";
import { buildMaps, mapSources } from "../maps/index.js";
import { eggHunter } from "../rules/index.js";
import { fileOf } from "./island.js";

const SIDE = 1000;

/** A map of the largest size: `signAt` is given a cell and a random number, and `things` are put over that. */
function huge(signAt, things, meta, name?) {
  const row = (y) =>
    Array.from({ length: SIDE }, (_, x) => things[`${x},${y}`] ?? signAt(x, y, noise(1, x, y))).join("");
  return fileOf(Array.from({ length: SIDE }, (_, y) => row(y)).join(" "), meta, name);
}

function ours(first) {
  const built = buildMaps(mapSources, (drawing) => drawings[drawing].map(() => new Uint8Array(4 * 64 * 64)));
  const files = Object.entries(built).map(([name, bytes]) => ({ name, bytes }));
  return [files[first], ...files];
}

const intro = join(corpusFolder("ehm"), "Intro.ehm");
const HOME = { "500,500": "@", "503,500": "N" };
const flock = (share) => (_x, _y, luck) => (luck < share ? "d" : luck > 0.9 ? "#" : ".");
const linked = (at) =>
  huge(
    flock(0),
    { ...HOME, "497,500": "U", "0,0": "O", "9,9": "e" },
    { quotas: [16], passages: [{ x: 0, y: 0, to: { map: `${(at + 1) % 16}.ehm`, x: 500, y: 501 } }] },
    `${at}.ehm`,
  );

const ROWS = {
  "duck-island": () => ours(0),
  "amber-dunes": () => ours(1),
  "frost-peaks": () => ours(2),
  intro: () => existsSync(intro) && [{ name: "Intro.ehm", bytes: readFileSync(intro) }],
  "far-eggs": () => [huge((_x, _y, luck) => (luck < 2e-5 ? "e" : luck > 0.8 ? "#" : "."), HOME, {})],
  "5000-ducks": () => [huge(flock(0.005), HOME, {})],
  "200000-ducks": () => [huge(flock(0.2), HOME, {})],
  "restless-ducks": () => [huge(flock(0.02), HOME, { timings: { duckStep: 0.01 } })],
  "all-eggs": () => [
    huge((_x, _y, luck) => (luck < 0.001 ? "N" : "e"), HOME, { quotas: [1e6], timings: { hatch: 1 } }),
  ],
  "days-to-hatch": () => [huge(flock(0.005), HOME, { timings: { hatch: 3e5 } })],
  "endless-quota": () => [
    fileOf("~~~~~~~ ~@d..N~ ~.d...~ ~.....~", {
      quotas: [10_000],
      timings: { hatch: 1, layChance: 1e-4, layChanceWhenScarce: 2e-3 },
    }),
  ],
  "16-maps": () => Array.from({ length: 16 }, (_, at) => linked(at)),
};

function timed(job) {
  const before = process.cpuUsage();
  const result = job();
  const { user, system } = process.cpuUsage(before);
  return [result, `${((user + system) / 1e6).toFixed(1)} s`];
}

const names = process.argv.slice(2);
for (const name of names.length > 0 ? names : Object.keys(ROWS)) {
  const files = ROWS[name]();
  if (!files) continue;
  const setup = setupOfMap(files[0], (wanted) => files.find((file) => file.name === wanted)?.bytes);
  const [result, time] = timed(() => playtest(eggHunter, { setup, search: withProof(search) }));
  const memory = `${Math.round(process.resourceUsage().maxRSS / 1024)} MB`;
  const recording = result.won ? `replay ${timed(() => result.replay())[1]}` : result.reason;
  const { verdict, spent, rating, details } = result;
  console.log(name, verdict, time, memory, `spent ${spent}`, recording, JSON.stringify({ ...rating, ...details }));
}
