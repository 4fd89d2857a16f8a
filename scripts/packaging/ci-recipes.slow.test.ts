import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { findOrInstallNode24 } from "../find-node.js";
import { copyRepository, must, run } from "../testing/outside-project.js";
import { GAME, PAGE, recipe } from "./ci-recipes.js";

const LEVEL = "LIFE=20\nMONEY=300\nPATH=6R3D\nWAVES=[(1,0.5)_(1,2)]\n";
const linesOf = ({ steps }) => steps.flatMap((step) => step.run ?? []);

let folder: string;

function commit(repository: string): void {
  for (const words of [
    "init --quiet",
    "add --all",
    "-c user.name=Test -c user.email=test@example.com commit --quiet -m Start",
  ])
    must(run(repository, "git", words.split(" ")));
}

/** A repository with one level, and a shell there that finds programs in `first` before the PATH. */
function gameRepository(first = []) {
  const game = mkdtempSync(join(folder, "game-"));
  mkdirSync(join(game, "levels"));
  writeFileSync(join(game, "levels/coast.tdl"), LEVEL);
  commit(game);
  const env = {
    GRIDCADE: pathToFileURL(join(folder, "gridcade")).href,
    PATH: [...first, process.env.PATH].join(delimiter),
    // npx keeps what it installs under the URL, in npm's cache, where a throwaway URL would stay for ever.
    npm_config_cache: `${game}-cache`,
  };
  return { game, shell: (line) => run(game, "sh", ["-c", line], env) };
}

function passesThenFails({ game, shell }) {
  const [, line] = /```sh\n(.+)\n/.exec(PAGE);
  expect(must(shell(line))).toBe("1 file checked: no problem\n");
  writeFileSync(join(game, "levels/cliff.tdl"), LEVEL.replace("0.5", "0,5"));
  expect(shell(line)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("levels/cliff.tdl:4:11 error decimal-comma"),
  });
}

// The recipes are written for a POSIX shell.
describe.skipIf(process.platform === "win32")("in another repository", { timeout: 900_000 }, () => {
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "gridcade-ci-"));
    copyRepository(join(folder, "gridcade"));
    commit(join(folder, "gridcade"));
    return () => rmSync(folder, { recursive: true, force: true });
  });

  test("under npm 12, the documented line passes, then fails on a broken level", ({ skip }) => {
    const node = findOrInstallNode24();
    skip(!node, "npm 12 needs a newer Node than this");
    must(run(folder, "npm", ["install", "--prefix", "npm", "--no-audit", "--no-fund", "npm@12"]));
    const repository = gameRepository([join(folder, "npm/node_modules/.bin"), dirname(node)]);
    expect(must(repository.shell("npx --version"))).toMatch(/^12\./);
    passesThenFails(repository);
  });

  describe("the documented line", () => {
    // One for both, so that the command is built once.
    let repository: ReturnType<typeof gameRepository>;
    beforeAll(() => {
      repository = gameRepository();
    });

    test("passes, then fails on a broken level", () => passesThenFails(repository));

    test("starts a game, with the packages that it needs", () => {
      const [, line] = /```sh\n(.+ gridcade) validate/.exec(PAGE);
      must(repository.shell(`${line} new fox`));
      expect(readdirSync(join(repository.game, "fox/vendor"))).toEqual(
        expect.arrayContaining(["gridcade-cli.tgz", "gridcade-game-kit.tgz"]),
      );
    });

    test("for a game of one's own passes, then fails once a gap is too wide to jump", () => {
      const { game, shell } = repository;
      const [, line] = /```sh\n(.+ --game .+)\n/.exec(PAGE);
      mkdirSync(join(game, "src"));
      writeFileSync(join(game, "src/game.ts"), GAME);
      writeFileSync(join(game, "levels/gap.json"), '{ "row": "###..##F" }');
      expect(must(shell(line))).toMatch(/^levels\/gap\.json: won /);
      writeFileSync(join(game, "levels/gap.json"), '{ "row": "###...#F" }');
      expect(shell(line)).toMatchObject({ status: 1, stdout: expect.stringContaining("gap.json: cannot be won") });
    });
  });

  test("every command of the recipes passes, and leaves pictures, replays and reports", () => {
    const { game, shell } = gameRepository();
    const scan = linesOf(recipe("Code scanning").jobs.scan);
    const lines = new Set([
      ...linesOf(recipe("GitHub Actions").jobs.levels),
      ...scan,
      ...recipe("GitLab").levels.script,
    ]);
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

    // The step that fails still leaves the report for the next to upload.
    writeFileSync(join(game, "levels/torn.ehm"), "PK");
    expect(shell(scan.at(-1)).status).toBe(1);
    expect(JSON.parse(readFileSync(join(game, "levels.sarif"), "utf8")).runs[0].results).toMatchObject([
      { level: "error", locations: [{ physicalLocation: { region: { startLine: 1 } } }] },
    ]);
  });
});
