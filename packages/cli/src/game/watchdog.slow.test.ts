// In processes of their own: if a guard fails here, it takes the process with it.
import { execFile } from "node:child_process";
import { describe, test } from "vitest";
import { FROM_SOURCE, folderWith } from "../testing/run-cli.js";
import { walkModule } from "../testing/walk-game.js";

function gridcade(cwd, line) {
  return new Promise((resolve) => {
    execFile(process.execPath, [...FROM_SOURCE, ...line.split(" ")], { cwd }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

const LEVELS = { "levels/1.json": '{ "bad": true }', "levels/2.json": "{}" };
const onBadLevel = (fault) => `const kept = [];\n${walkModule(`if (state.bad && state.x === 3) { ${fault} }`)}`;

describe("a game that never returns or eats the memory", { timeout: 300_000 }, () => {
  test.for([
    ["for (;;);", "never-returns"],
    ["for (;;) kept.push(1);", "out-of-memory"],
    ["for (;;) kept.push({ kept });", "out-of-memory"],
    ["for (;;) kept.push(new Uint8Array(1e7).fill(1));", "out-of-memory"],
  ])("%s fails its level, and the next is played", async ([fault, code], { expect }) => {
    const folder = folderWith({ "game.mjs": onBadLevel(fault), ...LEVELS });
    const { status, stdout } = await gridcade(folder, "playtest --game game.mjs levels --format json");
    expect(JSON.parse(stdout).files).toMatchObject([
      { outcome: "error", diagnostics: [{ code, member: "step" }] },
      { outcome: "won" },
    ]);
    expect(status).toBe(1);
  });

  test("a replay names the tick", async ({ expect }) => {
    const folder = folderWith({ "good.mjs": walkModule(), "bad.mjs": onBadLevel("for (;;);"), ...LEVELS });
    await gridcade(folder, "playtest --game good.mjs levels/1.json --replay win.json");
    expect(await gridcade(folder, "replay verify --game bad.mjs win.json")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("the game's step does not return at tick 3"),
    });
  });

  test("a module that waits for ever does not load", async ({ expect }) => {
    const folder = folderWith({ "game.mjs": "await new Promise(() => setInterval(() => {}, 1000));" });
    expect(await gridcade(folder, "playtest --game game.mjs")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("has not finished loading"),
    });
  });
});
