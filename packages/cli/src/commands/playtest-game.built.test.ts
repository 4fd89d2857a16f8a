import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixtureFolder } from "../../../../scripts/testing/samples.js";
import { bundled } from "../testing/run-bundle.js";
import { folderWith, slashed } from "../testing/run-cli.js";
import { walkModule } from "../testing/walk-game.js";

const PLAY = "playtest --game game.mjs";
const filesOf = ({ stdout }) => JSON.parse(stdout).files.map((file) => ({ ...file, path: slashed(file.path) }));

test("each level has its verdict, and each win a rating and a replay that verifies", async () => {
  const folder = folderWith({
    "game.mjs": walkModule(),
    "package.json": "{}",
    "tsconfig.json": "{}",
    ".hidden.json": "{}",
    "notes.txt": "",
    "levels/near.json": '\ufeff{ "goal": 2 }',
    "levels/torn.json": '{\n  "goal": 2,\n}',
    "levels/walled.json": '{ "wall": 3 }',
  });
  await bundled(folder, `${PLAY} levels/near.json --replay win.json`);
  const run = await bundled(folder, `${PLAY} . - --format json --replay out --seed 7`, "{}");
  expect([run.status, JSON.parse(run.stdout).won]).toEqual([1, false]);
  expect(filesOf(run)).toMatchObject([
    { path: "<stdin>", won: true, ticks: 5 },
    { path: "levels/near.json", won: true, outcome: "won", seed: 7, rating: { difficulty: expect.any(Number) } },
    { path: "levels/torn.json", outcome: "invalid", diagnostics: [{ code: "bad-level", line: 3, column: 1 }] },
    { path: "levels/walled.json", outcome: "unwinnable", message: expect.stringMatching(/^cannot be won/) },
  ]);
  expect(await bundled(folder, "replay verify --game game.mjs out")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("near.replay.json: verified 2 ticks of walk: outcome won\n  played on seed 7"),
  });
});

test("a search that runs out of budget does not say that the level cannot be won", async () => {
  const folder = folderWith({ "game.mjs": walkModule("state.x += 10;") });
  const { status, stdout } = await bundled(folder, `${PLAY} --budget 2000 --format github`);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/^::error file=game\.mjs,.*no win found in \d+ ticks: \w/),
  ]);
  expect(stdout).not.toContain("cannot be won");
});

test("any number of threads gives the same report and the same replay", async () => {
  const game = join(fixtureFolder("games"), "platformer");
  const folder = folderWith({
    "game.ts": readFileSync(join(game, "game.ts")),
    "level.json": readFileSync(join(game, "levels/02-mind-the-gap.json")),
  });
  const played = [];
  for (const jobs of [1, 3]) {
    const run = await bundled(
      folder,
      `playtest --game game.ts level.json --jobs ${jobs} --replay win.json --format json`,
    );
    played.push([run.status, run.stdout, readFileSync(join(folder, "win.json"), "utf8")]);
  }
  expect(played[0][0]).toBe(0);
  expect(played[1]).toEqual(played[0]);
});

test("a setup that the game's schema refuses is shown in its place", async () => {
  const validate = '(setup) => (setup?.goal > 0 ? {} : { issues: [{ message: "too near", path: ["goal"] }] })';
  const folder = folderWith({
    "game.mjs": walkModule("", `schemas: { setup: { "~standard": { validate: ${validate} } } }`),
    "a.json": '{\n  "goal": 0\n}',
  });
  expect((await bundled(folder, `${PLAY} a.json`)).stdout).toContain(
    "a.json:2:11 error bad-level: setup.goal: too near",
  );
  expect((await bundled(folder, PLAY)).stdout).toContain("name its levels");
});

test("readLevel reads any file but those of the project, and its faults stay with their level", async () => {
  const folder = folderWith({
    "game.mjs": `${walkModule()}
      export function readLevel(bytes, path) {
        const text = new TextDecoder().decode(bytes);
        if (text === "throw") throw new Error(path);
        if (text === "map") return { setup: { cells: new Map() }, diagnostics: [] };
        if (text === "?") return { diagnostics: [{ severity: "error", code: "no-flag", message: "no F", line: 1 }] };
        return { setup: { goal: text.indexOf("F") }, diagnostics: [{ severity: "warning", code: "dull", message: "" }] };
      }`,
    "README.md": "",
    "a.txt": "throw",
    "b.txt": "map",
    "c.txt": "?",
    d: "@..F",
  });
  expect(filesOf(await bundled(folder, `${PLAY} . --format json`))).toMatchObject([
    { diagnostics: [{ code: "game-fails", message: "the module's readLevel fails: a.txt" }] },
    { diagnostics: [{ code: "bad-level", message: expect.stringContaining("setup.cells is an instance of Map") }] },
    { diagnostics: [{ code: "no-flag", line: 1 }] },
    { path: "d", won: true, diagnostics: [{ code: "dull" }] },
  ]);
  expect((await bundled(folder, `${PLAY} d`)).status).toBe(0);
});

test("a module's own search needs no moves, and its word is not taken for a win", async () => {
  const folder = folderWith({
    "game.mjs": `${walkModule("", "moves: undefined")}
      export const search = () => ({ verdict: "won", commands: [[1, 5, [{ by: 1, seat: 0 }]]], ticks: 5, spent: 1, budget: 1 });`,
    "a.json": "{}",
    "b.json": '{ "wall": 2 }',
  });
  expect(filesOf(await bundled(folder, `${PLAY} *.json --format json`))).toMatchObject([
    { won: true, spent: 1 },
    { won: false, outcome: "error" },
  ]);
});

test.each([
  ['throw new Error("fell")', { code: "game-fails", tick: expect.any(Number), hint: "thrown at game.mjs:6" }],
  ["process.exit(0)", { code: "game-exits" }],
])("a step that does %s fails its level, and the next is played", async (fault, diagnostic) => {
  const folder = folderWith({
    "game.mjs": walkModule(`if (state.bad && state.x === 3) ${fault};`),
    "a.json": '{ "bad": true }',
    "b.json": "{}",
  });
  const run = await bundled(folder, `${PLAY} . --format json --jobs 2`);
  expect(filesOf(run)).toMatchObject([
    { outcome: "error", diagnostics: [{ member: "step", ...diagnostic }] },
    { won: true },
  ]);
  expect(run.status).toBe(1);
});

test("a replay is stale once the level or the rules have changed", async () => {
  const folder = folderWith({ "game.mjs": walkModule(), "a.json": "{}" });
  const line = `${PLAY} a.json --replay out/`;
  await bundled(folder, line);
  expect((await bundled(folder, `${line} --budget 1`)).stdout).toMatch(/^a\.json: no win found(?!.*stale)/s);
  writeFileSync(join(folder, "game.mjs"), walkModule("state.x = 0;"));
  expect((await bundled(folder, line)).stdout).toContain("warning stale-replay");
  expect(await bundled(folder, "replay verify --game game.mjs out")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("replay-differs"),
  });
  writeFileSync(join(folder, "game.mjs"), walkModule());
  writeFileSync(join(folder, "a.json"), '{ "wall": 1 }');
  expect((await bundled(folder, line)).stdout).toContain("warning stale-replay");
  expect(readdirSync(join(folder, "out"))).toEqual(["a.replay.json"]);
});

test.each([
  ["--replay game.mjs --force", "the command reads this file"],
  ["--min-lives 2", "cannot be used with"],
  ["levels", "the module exports no readLevel"],
])("%s is wrong usage", async (words, message) => {
  const run = await bundled(folderWith({ "game.mjs": walkModule(), "levels/a.txt": "" }), `${PLAY} ${words}`);
  expect(run).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
