import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { towerDefense } from "@gridcade/game-tower-defense/rules";
import { parseReplay, verifyReplay } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { corpusFolder } from "../../../../scripts/testing/samples.js";
import { fileOf } from "../../../game-egg-hunter/src/testing/island.js";
import { showProgress } from "../playtest/progress.js";
import { replayPaths } from "../playtest/replay-paths.js";
import { folderWith, gridcade, ON_WINDOWS } from "../testing/run-cli.js";

const EASY = "LIFE=3\nMONEY=100\nPATH=6R\nWAVES=[(1,0.5)];[(2,0.5)]\n";
const HOPELESS = "LIFE=1\nMONEY=50\nPATH=3R\nWAVES=[(1,0)];\n  [(10,0)_(10,0)_(10,0)];[(1,0)]\n";
const SHIPPED = fileURLToPath(new URL("../../../../apps/tower-defense/levels/[1-8]-*.tdl", import.meta.url));
const CORPUS = corpusFolder("tdl");

const endOf = (path) => verifyReplay(towerDefense, parseReplay(readFileSync(path), towerDefense).replay).state;

test("a win comes with its build, its waves and a replay that verifies, and is the same twice", async () => {
  const folder = folderWith({ "easy.tdl": EASY });
  const json = await gridcade(folder, ["playtest", "easy.tdl", "--format", "json", "--replay", "a.json"]);
  expect(json).toMatchObject({ status: 0, stderr: "playing easy.tdl\n" });
  expect(JSON.parse(json.stdout)).toMatchObject({
    won: true,
    files: [{ path: "easy.tdl", won: true, replay: "a.json", waves: [{ wave: 1 }, { wave: 2, lives: 3 }] }],
  });
  expect((await gridcade(folder, ["replay", "verify", "a.json"])).stdout).toContain("outcome won, lives 3");

  const { stdout } = await gridcade(folder, ["playtest", "easy.tdl", "--replay", "b.json"]);
  expect(stdout).toMatch(
    /^easy\.tdl: won in 0:\d\d with 3 of 3 lives.*rating: difficulty \d of 5.*wave +lives +gold.*tower +x +y.*1 level: 1 won\n$/s,
  );
  expect(readFileSync(join(folder, "b.json"))).toEqual(readFileSync(join(folder, "a.json")));
});

test("a hopeless level has no win and no replay, and is annotated at the wave that was not passed", async () => {
  const folder = folderWith({ "hard.tdl": HOPELESS });
  const run = await gridcade(folder, [
    "playtest",
    "hard.tdl",
    "--format",
    "github",
    "--replay",
    "r.json",
    "--budget",
    "100",
  ]);
  expect(run.status).toBe(1);
  expect(run.stdout).toMatch(/^::error file=hard\.tdl,line=5,.*no win found in 100 simulations.* wave 2 of 3\n/);
  expect(run.stderr.trimEnd().split("\n")).toHaveLength(4);
  expect(existsSync(join(folder, "r.json"))).toBe(false);
});

test("in a folder, a broken level stops no other, and each win has its own replay", async () => {
  const folder = folderWith({
    "levels/a/one.tdl": EASY,
    "levels/b/one.tdl": EASY,
    "levels/broken.tdl": "LIFE=0",
    "levels/hard.tdl": HOPELESS,
    "levels/map.ehm": "",
  });
  const run = await gridcade(folder, [
    "playtest",
    "levels",
    "gone.tdl",
    "--format",
    "json",
    "--replay",
    "out",
    "--budget",
    "20",
  ]);
  const { won, files } = JSON.parse(run.stdout);
  expect([run.status, won]).toEqual([1, false]);
  expect(files.map(({ outcome }) => outcome)).toEqual(["won", "won", "invalid", "leaked", "invalid", "invalid"]);
  expect(new Set(files.flatMap(({ replay }) => replay ?? [])).size).toBe(2);
  expect(endOf(join(folder, files[1].replay)).outcome).toBe("won");
});

/** Its eggs are in the cave. */
const ISLAND = fileOf("N.@O", { quotas: [1], passages: [{ x: 3, y: 0, to: { map: "cave.ehm", x: 0, y: 0 } }] }).bytes;
const CAVE = fileOf("O.ee", { passages: [{ x: 0, y: 0, to: { map: "island.ehm", x: 3, y: 0 } }] }).bytes;

test("a map is played with those that it leads to, and its replay is stale once one of them has changed", async () => {
  const folder = folderWith({ "island.ehm": ISLAND, "cave.ehm": CAVE });
  const words = ["playtest", "island.ehm", "--format", "json", "--replay", "out/"];
  const won = await gridcade(folder, words);
  expect([won.status, ...JSON.parse(won.stdout).files]).toMatchObject([
    0,
    { outcome: "won", maps: ["island.ehm", "cave.ehm"], rating: { spare: expect.any(Number) } },
  ]);
  expect((await gridcade(folder, ["replay", "verify", "out/island.replay.json"])).stdout).toContain("outcome won");

  writeFileSync(join(folder, "cave.ehm"), fileOf("O.").bytes);
  const lost = await gridcade(folder, words);
  expect([lost.status, ...JSON.parse(lost.stdout).files]).toMatchObject([
    1,
    {
      outcome: "unwinnable",
      message: expect.stringMatching(/^cannot be won: /),
      diagnostics: [{ code: "stale-replay" }],
    },
  ]);
});

test("--budget is a map's ticks, unless there are .tdl levels too", async () => {
  const folder = folderWith({ "island.ehm": ISLAND, "cave.ehm": CAVE, "easy.tdl": EASY });
  const play = async (...paths) =>
    JSON.parse((await gridcade(folder, ["playtest", ...paths, "--budget", "20", "--format", "json"])).stdout).files;
  expect(await play("island.ehm")).toMatchObject([{ outcome: "no-win", budget: 20 }]);
  expect(await play("island.ehm", "easy.tdl")).toMatchObject([{ won: true }, { won: true, budget: 20 }]);
});

test.each([
  [[], "with --game"],
  [["gone.tdl"], "no level found"],
  [["easy.tdl", "--budget", "0"], "from 1 to"],
  [["easy.tdl", "--replay", "easy.tdl"], "would write over a level"],
])("playtest %j is wrong usage", async (words, message) => {
  const run = await gridcade(folderWith({ "easy.tdl": EASY }), ["playtest", ...words]);
  expect(run).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("a replay that cannot be written fails the run, and the verdict is still told", async () => {
  const run = await gridcade(folderWith({ "easy.tdl": EASY }), ["playtest", "easy.tdl", "--replay", "easy.tdl/r.json"]);
  expect(run.status).toBe(1);
  expect(run.stdout).toMatch(/won in.*the replay easy\.tdl\/r\.json is not saved/s);
});

test.skipIf(ON_WINDOWS).each(["text", "github"])("an odd name forges no line of %s", async (format) => {
  const folder = folderWith({ "::error::a\n::error::b ##[error]\x1b[2J.tdl": EASY });
  const { status, stdout, stderr } = await gridcade(folder, ["playtest", ".", "--format", format, "--replay", "out"]);
  expect(status).toBe(0);
  expect(stdout + stderr).not.toMatch(/^\s*::|##\[/m);
  expect(stdout + stderr).not.toContain("\x1b");
});

test("replays lie as their levels do, under names that differ on any disk", () => {
  expect(replayPaths("out", ["l/a.tdl", "l/A.TDL", "l/a-2.tdl", "l/sub/a.tdl"], false)).toEqual(
    ["a", "A-2", "a-2-2", "sub/a"].map((name) => join("out", `${name}.replay.json`)),
  );
});

test("on a terminal, progress keeps to one line and clears it", () => {
  let written = "";
  const progress = showProgress({ isTTY: true, write: (text) => (written += text) }, "playing", "a.tdl", 1, 2);
  progress.update({ spent: 5, budget: 10 }, "simulation", "wave 2 of 3 reached");
  progress.end();
  expect(written).toContain("[1/2] wave 2 of 3 reached, 5 of 10 simulations: a.tdl");
  expect(written).not.toContain("\n");
  expect(written.endsWith("\r\x1b[K")).toBe(true);
});

test("the bot wins the eight shipped levels, and each replay ends as reported", async () => {
  const folder = folderWith();
  const run = await gridcade(folder, ["playtest", SHIPPED, "--format", "json", "--replay", "."]);
  expect(run.status).toBe(0);
  expect(readdirSync(folder)).toHaveLength(8);
  for (const { replay, lives } of JSON.parse(run.stdout).files)
    expect(endOf(join(folder, replay))).toMatchObject({ outcome: "won", lives });
});

test.skipIf(!existsSync(CORPUS))("the bot wins every sound level of the original game", async () => {
  const folder = folderWith();
  const { files } = JSON.parse(
    (await gridcade(folder, ["playtest", CORPUS, "--format", "json", "--replay", "."])).stdout,
  );
  const sound = files.filter(({ outcome }) => outcome !== "invalid");
  expect(sound.map(({ replay }) => replay)).toContain("Level1_official.replay.json");
  for (const { replay } of sound) expect(endOf(join(folder, replay)).outcome).toBe("won");
});
