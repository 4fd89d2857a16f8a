import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixtureFolder } from "../../../scripts/testing/samples.js";
import { otherKind, whyNoLevel } from "./files/wrong-path.js";
import { folderWith, gridcade, slashed } from "./testing/run-cli.js";

const LEVEL = "LIFE=20\nMONEY=500\nPATH=9R\nWAVES=[(1,1)]\n";

test.each([
  ["level", "the nearest is levels"],
  ["levels/coast", "the nearest is levels/coast.tdl"],
  ["levels/Cost.tdl", "the nearest is levels/coast.tdl"],
  ["levels/zip.tdl", /no such file or folder$/],
  ["notepad", "take .txt off the name of notepad/a.tdl.txt"],
  ["notepad/a.tdl", "the nearest is notepad/a.tdl.txt"],
  ["tiled", "gridcade convert"],
  ["levels/*.ehm", "the pattern matches no"],
])("the path %s is told why it gives no level", (path, cause) => {
  const folder = folderWith({ "levels/coast.tdl": "", "notepad/a.tdl.txt": "", "tiled/a.tmx": "" });
  expect(slashed(whyNoLevel(join(folder, path))).replace(`${slashed(folder)}/`, "")).toMatch(cause);
});

test("a file of another kind gets one error, and a name that says nothing is taken for a level's", async () => {
  const folder = folderWith({ "a.tsx": "<tileset>\n".repeat(50), "README.md": "Ours", "a.txt": LEVEL });
  const { files } = JSON.parse(
    (await gridcade(folder, ["validate", "a.tsx", "README.md", "a.txt", "--format=json"])).stdout,
  );
  expect(files.map(({ diagnostics }) => diagnostics.map(({ code }) => code))).toEqual([
    ["not-a-level"],
    ["not-a-level"],
    [],
  ]);
  expect(otherKind("a.replay.json").hint).toContain("replay verify");
});

test.each([
  ["render a.tdl a.png", "For example: gridcade render levels/coast.tdl --output coast.png"],
  ["replay a.json", "For example: gridcade replay verify"],
  ["check levels", "run gridcade validate"],
  ["convert a.tdl a.png", "run gridcade render"],
])("gridcade %s shows what was meant", async (words, advice) => {
  expect(await gridcade(folderWith(), words.split(" "))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(advice),
  });
});

test("playtest finds its levels as the other commands do", async () => {
  const folder = folderWith({ "a.tdl": LEVEL, "gridcade.config.json": '{ "ignore": ["a.tdl"] }' });
  const run = await gridcade(
    folder,
    ["playtest", "-", ".", "--no-config", "--format", "json", "--replay", "out"],
    LEVEL,
  );
  expect(JSON.parse(run.stdout).files.map(({ replay }) => slashed(replay))).toEqual([
    "out/stdin.replay.json",
    "out/a.replay.json",
  ]);
});

test("replay verify takes a folder, and one that fails stops no other", async () => {
  const sample = readFileSync(join(fixtureFolder("replays"), "invaders-v1.replay.json"));
  const folder = folderWith({ "a.replay.json": "{", "b/c.replay.json": sample, "package.json": "{}" });
  const { status, stdout } = await gridcade(folder, ["replay", "verify", ".", "--format", "json"]);
  expect(status).toBe(1);
  expect(
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { path: "a.replay.json", ok: false },
    { path: join("b", "c.replay.json"), ok: true },
  ]);
});
