import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bundled } from "../testing/run-bundle.js";
import { folderWith } from "../testing/run-cli.js";
import { walkModule } from "../testing/walk-game.js";

const CHECK = "check --game game.ts --budget 5000";
const FALLS = walkModule('if (state.x === 3) throw new Error("fell\\n::error::");');

test("a sound game passes", async () => {
  const run = await bundled(folderWith({ "game.ts": walkModule() }), `${CHECK} --format json`);
  expect([run.status, JSON.parse(run.stdout)]).toMatchObject([0, { ok: true, diagnostics: [] }]);
});

test("a finding has its level, tick, member and inputs, and a replay that fails in the same way", async () => {
  const folder = folderWith({ "game.ts": FALLS, "open.json": "{}", "walled.json": '{ "wall": 2 }' });
  const { status, stdout } = await bundled(folder, `${CHECK} . --format json --replay out`);
  const { ok, diagnostics, files } = JSON.parse(stdout);
  expect([status, ok, files.map((file) => file.ok)]).toEqual([1, false, [false, true]]);
  expect(diagnostics).toMatchObject([
    {
      code: "exception",
      path: "open.json",
      tick: 3,
      member: "step",
      source: "game.ts:6",
      commands: [[1, 3, [{ by: 1 }]]],
    },
  ]);
  expect(readdirSync(join(folder, "out"))).toEqual(["open.replay.json"]);
  expect((await bundled(folder, "replay verify --game game.ts out")).stdout).toContain("fail at tick 3: fell");
});

test("the text shows a fault once, in the game's code, and GitHub marks that line", async () => {
  const folder = folderWith({ "game.ts": FALLS, "a.json": "{}", "b.json": "{}" });
  expect((await bundled(folder, `${CHECK} .`)).stdout).toMatch(
    /^game\.ts:6:5 error exception: .*\n {2}6 \| .*\n.*\n {2}on a\.json, with seed \d+ and these inputs:\n {4}ticks 1 to 3: {"by":1}\n {2}also on b\.json\n\n2 levels checked: 2 errors, 0 warnings\n$/,
  );
  expect((await bundled(folder, `${CHECK} a.json --format github`)).stdout).toMatch(
    /^::error file=game\.ts,line=6,.*on a\.json.*\n$/,
  );
});

test("Math.random is seen where the module keeps it, and each finding has its own replay", async () => {
  const faults = "state.luck = random(); if (state.x === 2) state.speed = 0 / 0;";
  const folder = folderWith({ "game.ts": `const { random } = Math;\n${walkModule(faults)}` });
  const { diagnostics } = JSON.parse((await bundled(folder, `${CHECK} --format json --replay bug.json`)).stdout);
  expect(diagnostics.map(({ code }) => code).sort()).toEqual(["nan", "not-deterministic"]);
  expect(diagnostics.map(({ replay }) => replay)).toEqual(["bug.json", "bug.2.json"]);
  expect(JSON.stringify(diagnostics)).toContain("Math.random");
});

test.each(["game.ts", "game.mjs"])("chance that %s draws as it loads is found", async (name) => {
  const folder = folderWith({ [name]: `const LUCK = Math.random();\n${walkModule("state.luck = LUCK;")}` });
  const { diagnostics } = JSON.parse(
    (await bundled(folder, `check --game ${name} --budget 5000 --format json`)).stdout,
  );
  expect(diagnostics).toMatchObject([{ code: "not-deterministic", member: "state.luck" }]);
});

test("a game with no moves is told so, unless its module has bots", async () => {
  const game = walkModule('if (state.x === 3) throw new Error("fell");', "moves: undefined");
  const bots = "export const bots = () => [{ seat: 0, by: 1, sample() { return [{ by: this.by }]; } }];";
  const folder = folderWith({ "game.ts": game, "with-bots.ts": game + bots });
  expect((await bundled(folder, CHECK)).stdout).toContain("missing-moves");
  expect((await bundled(folder, CHECK.replace("game.ts", "with-bots.ts"))).stdout).toContain("error exception");
});
