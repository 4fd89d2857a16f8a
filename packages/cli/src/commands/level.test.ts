import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generateLevel } from "@gridcade/game-tower-defense/generate";
import { parseTdl } from "@gridcade/tdl-parser";
import { expect, test } from "vitest";
import { folderWith, gridcade } from "../testing/run-cli.js";

const EASY = ["level", "--difficulty", "1"];

test("prints the generator's level, which is canonical and has no warning in any folder", async () => {
  const { status, stdout, stderr } = await gridcade(folderWith(), [...EASY, "--seed", "Zoé's #2"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toContain("# To make it again: gridcade level --seed 'Zoé'\\''s #2' --difficulty 1\n");
  expect(parseTdl(stdout.replace("# MUSIC_PATH", "MUSIC_PATH")).level).toEqual(
    generateLevel({ seed: "Zoé's #2", difficulty: 1 }),
  );
  const folder = folderWith({ "a.tdl": stdout });
  expect((await gridcade(folder, ["validate", "a.tdl", "--max-warnings", "0"])).status).toBe(0);
  expect((await gridcade(folder, ["fmt", "a.tdl", "--check"])).status).toBe(0);
});

test("with no seed, its comment makes the same level again", async () => {
  const { stdout, stderr } = await gridcade(folderWith(), EASY);
  const again = /again: gridcade (.*)/.exec(stdout)[1].split(" ");
  expect(stderr).toBe(`seed ${again[2]}\n`);
  expect((await gridcade(folderWith(), again)).stdout).toBe(stdout);
});

test("--output replaces an earlier run's level, and an edited one only with --force", async () => {
  const folder = folderWith();
  const path = join(folder, "levels/a.tdl");
  const write = (...more) => gridcade(folder, [...EASY, "-o", "levels/a.tdl", "--seed", ...more]);
  const read = () => readFileSync(path, "utf8");
  expect((await write("13")).status).toBe(0);
  writeFileSync(path, read().replaceAll("\n", "\r\n"));
  expect((await write("14")).status).toBe(0);
  expect(read()).toContain("--seed 14");

  const edited = read().replace("LIFE=", "LIFE=1");
  writeFileSync(path, edited);
  expect(await write("13")).toMatchObject({ status: 1, stderr: expect.stringContaining("would-overwrite") });
  expect(read()).toBe(edited);
  expect((await write("13", "--force")).status).toBe(0);
  expect(read()).toContain("--seed 13");
});

test.each([
  ["--difficulty", "6", "from 1 to 5"],
  ["--difficulty", "2.5", "from 1 to 5"],
  ["--seed", "", "a word or a number"],
  ["--seed", "a\nLIFE=1", "no line break"],
  ["--output", "levels/", "ends in .tdl"],
])("%s %j is wrong usage", async (flag, value, cause) => {
  const run = await gridcade(folderWith(), ["level", flag, value]);
  expect(run).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});
