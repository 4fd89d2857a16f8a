import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { must, ROOT, run } from "../testing/outside-project.js";

const PAGE = readFileSync(join(ROOT, "docs/ci.md"), "utf8");
const LEVEL = "LIFE=20\nMONEY=300\nPATH=6R3D\nWAVES=[(1,0.5)_(1,2)]\n";
const BUILT = new Set(["node_modules", "dist", "generated", "test-results", ".turbo", ".git"]);
const SLOW = 900_000;

let folder: string;
let game: string;

function commit(repository: string): void {
  for (const words of [
    "init --quiet",
    "add --all",
    "-c user.name=Test -c user.email=test@example.com commit --quiet -m Start",
  ])
    must(run(repository, "git", words.split(" ")));
}

// npx keeps what it installs under the URL, in npm's cache, where a throwaway URL would stay for ever.
const shell = (line) =>
  run(game, "sh", ["-c", line], {
    GRIDCADE: pathToFileURL(join(folder, "gridcade")).href,
    npm_config_cache: join(folder, "cache"),
  });

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "gridcade-ci-"));
  game = join(folder, "game");
  // The files as they are now, committed or not.
  cpSync(ROOT, join(folder, "gridcade"), {
    recursive: true,
    filter: (path) => path === ROOT || !BUILT.has(basename(path)),
  });
  commit(join(folder, "gridcade"));
  mkdirSync(join(game, "levels"), { recursive: true });
  writeFileSync(join(game, "levels/coast.tdl"), LEVEL);
  commit(game);
  return () => rmSync(folder, { recursive: true, force: true });
});

test("the documented line passes in another repository, then fails on a broken level", { timeout: SLOW }, () => {
  const [, line] = /```sh\n(.+)\n/.exec(PAGE);
  expect(must(shell(line))).toBe("1 file checked: no problem\n");
  writeFileSync(join(game, "levels/cliff.tdl"), LEVEL.replace("0.5", "0,5"));
  expect(shell(line)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("levels/cliff.tdl:4:11 error decimal-comma"),
  });
  rmSync(join(game, "levels/cliff.tdl"));
});

test("every command of the recipes passes, and leaves pictures, replays and a report", { timeout: SLOW }, () => {
  const lines = new Set([...PAGE.matchAll(/^ +- (?:run: )?(np[mx] .+)/gm)].map((match) => match[1]));
  expect(lines.size).toBeGreaterThan(6);
  for (const line of lines) must(shell(line));
  expect(readdirSync(join(game, "report"), { recursive: true }).sort()).toEqual([
    "pictures",
    expect.stringMatching(/coast.*\.png$/),
    "replays",
    expect.stringMatching(/coast.*\.replay\.json$/),
  ]);
  expect(readFileSync(join(game, "levels.xml"), "utf8")).toContain('tests="1" failures="0"');
  expect(existsSync(join(game, "node_modules/gridcade/packages/cli/config.schema.json"))).toBe(true);
});
