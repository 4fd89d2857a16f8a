import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { FROM_SOURCE, folderWith, gridcade, ON_WINDOWS } from "../testing/run-cli.js";

vi.mock("node:fs", async (original) => {
  const real = await original();
  return { ...real, fsyncSync: vi.fn(real.fsyncSync) };
});

const TYPED = "life = 20\nmoney=100\npath=4r\nwaves=[(1, .5)]\n";
const contentOf = (folder) =>
  Object.fromEntries(fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), "utf8")]));

test("a level that is saved while fmt works on it keeps the edit", async () => {
  const folder = folderWith({ "a.tdl": TYPED });
  const edited = TYPED.replace("20", "30");
  fs.fsyncSync.mockImplementationOnce(() => fs.writeFileSync(join(folder, "a.tdl"), edited));
  const { status, stdout } = await gridcade(folder, ["fmt", "a.tdl"]);
  expect(contentOf(folder)).toEqual({ "a.tdl": edited });
  expect([status, stdout]).toEqual([1, expect.stringMatching(/changed while.*0 files reformatted/s)]);
});

test("a file that appears while its output is written is kept", async () => {
  const folder = folderWith({ "a.tdl": TYPED });
  fs.fsyncSync.mockImplementationOnce(() => fs.writeFileSync(join(folder, "a.png"), "art"));
  expect((await gridcade(folder, ["render", "a.tdl", "-o", "a.png", "--tile-size", "1"])).status).toBe(1);
  expect(contentOf(folder)).toEqual({ "a.tdl": TYPED, "a.png": "art" });
});

test("on a full disk the level stays as it was, with no draft beside it", async () => {
  const folder = folderWith({ "a.tdl": TYPED });
  fs.fsyncSync.mockImplementationOnce(() => {
    throw Object.assign(new Error("ENOSPC"), { code: "ENOSPC" });
  });
  const { status, stdout } = await gridcade(folder, ["fmt", "a.tdl"]);
  expect([status, stdout]).toEqual([1, expect.stringContaining("the disk is full")]);
  expect(contentOf(folder)).toEqual({ "a.tdl": TYPED });
});

describe.skipIf(ON_WINDOWS)("in a process of its own", () => {
  test.each(["SIGINT", "SIGTERM"])("%s in the middle of a write stops fmt, and leaves no draft", (signal) => {
    const hook = `import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module";
      fs.fsyncSync = () => process.kill(process.pid, "${signal}"); syncBuiltinESMExports();`;
    const preload = pathToFileURL(join(folderWith({ "hook.mjs": hook }), "hook.mjs")).href;
    const cwd = folderWith({ "a.tdl": TYPED, "b.tdl": TYPED });
    expect(spawnSync(process.execPath, ["--import", preload, ...FROM_SOURCE, "fmt", "."], { cwd }).signal).toBe(signal);
    expect(contentOf(cwd)).toEqual({ "a.tdl": "LIFE=20\nMONEY=100\nPATH=4R\nWAVES=[(1,0.5)]\n", "b.tdl": TYPED });
  });

  test.runIf(fs.existsSync("/dev/full"))("a result that cannot be printed is a message and a failure", () => {
    const stdio = ["ignore", fs.openSync("/dev/full", "w"), "pipe"];
    const run = spawnSync(process.execPath, [...FROM_SOURCE, "explain"], { stdio, encoding: "utf8" });
    fs.closeSync(stdio[1]);
    expect(run).toMatchObject({ status: 1, stderr: "gridcade: standard output cannot be written: the disk is full\n" });
  });
});
