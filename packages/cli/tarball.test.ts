import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { decode } from "fast-png";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { GAME } from "../../scripts/packaging/ci-recipes.js";
import { examplesOf } from "../../scripts/packaging/published.js";
import { expectSizeOf } from "../../scripts/packaging/size.js";
import { must, run } from "../../scripts/testing/outside-project.js";
import { corpusFolder, fixtureFolder } from "../../scripts/testing/samples.js";
import { printedBy } from "../../scripts/testing/servers.js";
import { faultsOfTarball } from "../../scripts/testing/tarball-faults.js";
import { type OutsideProject, projectWith, tarballOf } from "../../scripts/testing/tarballs.js";
import { generateDungeon, toAscii } from "../dungeon-gen/src/index.js";
import { fileOf } from "../game-egg-hunter/src/testing/island.js";
import { answers, CLEAN, CORPUS, FIXTURES } from "../tdl-parser/src/testing/samples.js";

let project: OutsideProject;
const installed = (path) => join(project.folder, "node_modules", path);
const gridcade = (...args) => project.run(installed(".bin/gridcade"), args);
const start = (...args) =>
  spawn(process.execPath, [installed("@gridcade/cli/dist/cli.js"), ...args], { cwd: project.folder });
const json = (...args) => JSON.parse(gridcade(...args, "--format", "json").stdout);
const NO_MUSIC = CLEAN.replace(/^MUSIC.*\n/, "");

function write(files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(project.folder, path)), { recursive: true });
    writeFileSync(join(project.folder, path), content);
  }
}

beforeAll(() => {
  project = projectWith(["cli"]);
  return project.remove;
});

test("it packs clean, with jiti alone, and with the licences of what it bundles", async () => {
  expect(await faultsOfTarball("cli")).toEqual([]);
  const brought = readdirSync(installed("@gridcade/cli/node_modules"));
  expect(brought.filter((name) => !name.startsWith("."))).toEqual(["jiti"]);
  const licences = readFileSync(installed("@gridcade/cli/dist/LICENCES.md"), "utf8");
  expect(licences).toMatch(/^# chevrotain .*\s+Apache License/m);
});

test("it is as small as its README says", () => {
  expectSizeOf("cli", statSync(tarballOf("cli")).size);
});

test("each line of its README works", () => {
  write({ "readme/levels/coast.tdl": "LIFE=20\nMONEY=300\nPATH=6R3D\nWAVES=[(1,0.5)]" });
  write({ "readme/maps/island.ehm": fileOf("Nd@").bytes });
  write({ "readme/game.ts": GAME, "readme/stages/gap.json": '{ "row": "###..##F" }' });
  const lines = examplesOf("cli").flatMap(({ code }) => code.trim().split("\n"));
  expect(lines.length).toBeGreaterThan(8);
  for (const line of lines) {
    const [program, ...words] = line.replace(/ +#.*/, "").split(/ +/);
    must(run(join(project.folder, "readme"), installed(`.bin/${program}`), words));
  }
});

describe.each([
  ["our samples", FIXTURES],
  ["the corpus", CORPUS],
  ["our sample maps", fixtureFolder("ehm")],
  ["the corpus's maps", corpusFolder("ehm")],
])("%s", (_, folder) => {
  test.skipIf(!existsSync(folder))("validate finds the expected errors", () => {
    const { files } = json("validate", folder);
    expect(files).toHaveLength(answers(folder).length);
    for (const { name, valid, errorLines } of answers(folder)) {
      const errors = files
        .find(({ path }) => path === join(folder, name))
        .diagnostics.filter(({ severity }) => severity === "error");
      expect(errors.length === 0, name).toBe(valid);
      if (errorLines?.length) expect([...new Set(errors.map(({ line }) => line))], name).toEqual(errorLines);
    }
  });

  test.skipIf(!existsSync(folder))("inspect gives the expected answers", () => {
    for (const { name, inspect } of answers(folder).filter(({ valid }) => valid)) {
      expect(json("inspect", join(folder, name)), name).toMatchObject(inspect);
    }
  });
});

test("an error comes with a code frame, and exit code 1", () => {
  write({ "levels/coast.tdl": readFileSync(join(FIXTURES, "decimal-comma.tdl")) });
  const frame = [
    "levels/coast.tdl:7:11 error decimal-comma: a delay takes a point, not a comma",
    "  7 | WAVES=[(1,0,5)_(5,2)];[(9,1)]",
    "    |           ^^^ write 0.5",
  ].join("\n");
  expect(gridcade("validate", "levels/coast.tdl")).toMatchObject({
    status: 1,
    stdout: `${frame}\n\n1 file checked: 1 error, 0 warnings\n`,
  });
  expect(gridcade("inspect", "levels/coast.tdl")).toMatchObject({ status: 1, stdout: `${frame}\n\n` });
  expect(json("inspect", "levels/coast.tdl").diagnostics).toMatchObject([
    { code: "decimal-comma", line: 7, column: 11 },
  ]);
});

test("music is looked for beside levels/, and its absence is only a warning", () => {
  write({ "game/levels/world 1/a.TDL": CLEAN });
  expect(gridcade("validate", "game")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("warning music-missing"),
  });
  write({ "game/music/Theme.wav": "" });
  expect(gridcade("validate", "game").stdout).toBe("1 file checked: no problem\n");
});

// Windows allows neither this name nor, without rights, a link.
test.skipIf(process.platform === "win32")(
  "folders, globs and odd names give each level once, and one that is missing stops no other",
  () => {
    write({ "many/[1].tdl": NO_MUSIC, "many/b\n\u001b[2J.tdl": "", "many/notes.txt": "" });
    symlinkSync("nowhere", join(project.folder, "many/gone.tdl"));
    const { files } = json("validate", "many/[1].tdl", "many/*", "many", "many/absent.tdl");
    expect(files.map(({ path, diagnostics }) => [path, diagnostics[0]?.code])).toEqual([
      ["many/[1].tdl", undefined],
      ["many/b\n\u001b[2J.tdl", "missing-field"],
      ["many/gone.tdl", "unreadable"],
      ["many/absent.tdl", "not-found"],
    ]);
    expect(gridcade("validate", "many").stdout).toContain("many/b\\u000a\\u001b[2J.tdl:1:1 error");
  },
);

test("a map's warnings give their cell, and a linked map is looked for beside it", () => {
  write({ "maps/start.ehm": readFileSync(join(FIXTURES, "../ehm/wide.ehm")) });
  expect(gridcade("validate", "maps")).toMatchObject({
    status: 0,
    stdout: [
      "maps/start.ehm warning unreachable: column 9, row 2: no way of travel reaches this egg",
      "maps/start.ehm warning unreachable: column 7, row 3: no way of travel reaches this UFO",
      "1 file checked: 0 errors, 2 warnings\n",
    ].join("\n\n"),
  });
  write({
    "maps/start.ehm": fileOf("Nd@O#e#", { passages: [{ x: 3, y: 0, to: { map: "cave.ehm", x: 0, y: 0 } }] }).bytes,
  });
  expect(gridcade("validate", "maps").stdout).toContain(
    "maps/start.ehm warning passage-leads-nowhere: column 3, row 0",
  );
  write({ "maps/Cave.ehm": fileOf("@.").bytes });
  expect(json("validate", "maps/start.ehm").files[0].diagnostics).toMatchObject([
    { code: "unreachable", cell: [5, 0] },
  ]);
  expect(gridcade("inspect", "maps/start.ehm").stdout).toContain("player   at (2,0), with 2 cells in reach on foot");
});

test("inspect draws the board", () => {
  write({ "small.tdl": "LIFE=3\nMONEY=60\nPATH=2R1D\nPADDING=0,0,0,1\nWAVES=[(1,0.5)_(1,0.1)_(10,2)]" });
  expect(gridcade("inspect", "small.tdl").stdout).toBe(`small.tdl
  lives    3
  money    60
  music    music/glorious.wav
  plants   bushes, flowers and trees
  board    6 x 4, ringed with water
  path     3 steps, from (1,1) to (3,2)
  wave 1   2 scorpions, 1 stone giant: 310 health over 2.6 s

  ~ ~ ~ ~ ~ ~
  ~ S # # . ~
  ~ . . E . ~
  ~ ~ ~ ~ ~ ~
`);
});

test("a board two million tiles wide is described like any other", () => {
  write({ "huge.tdl": NO_MUSIC.replace("1,2,3,4", "999999,999999,999999,999999") });
  expect(gridcade("validate", "huge.tdl").status).toBe(0);
  expect(gridcade("inspect", "huge.tdl").stdout).toContain("2000003 x 2000002");
});

test.each([
  [[]],
  [["validate"]],
  [["validate", "absent.tdl"]],
  [["validate", "*.absent"]],
  [["inspect", "."]],
  [["validate", ".", "--format", "xml"]],
  [["frob"]],
])("gridcade %j is wrong usage", (args) => {
  expect(gridcade(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/\w/) });
});

test("the parts that are loaded late are all in the bundle", async () => {
  write({
    "all/gridcade.config.json": '{ "severities": { "unknown-monster": "error" } } // ours',
    "all/a.tdl": "life=20\nMONEY=300\nPATH=6R3D\nWAVES=[(1,0.5)]",
    "all/b.ehm": fileOf("Nd@").bytes,
  });
  for (const line of [
    "fmt all",
    "validate all/**/*.tdl --format sarif",
    "validate all --format junit",
    "explain no-duck",
    "playtest all/a.tdl --replay out/a.json",
    "replay verify out/a.json",
    "render all --output out",
    "convert all/b.ehm out/b.tmx",
    "convert out/b.tmx out/b.ehm",
  ])
    expect(gridcade(...line.split(" ")), line).toMatchObject({ status: 0, stdout: expect.stringMatching(/\w/) });
  const picture = readdirSync(join(project.folder, "out")).find((name) => /^a\b.*\.png$/.test(name));
  expect(new Set(decode(readFileSync(join(project.folder, "out", picture))).data).size).toBeGreaterThan(200);

  const message = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params: { capabilities: {} } });
  const server = start("lsp");
  const answer = printedBy(server).match(/"(documentFormattingProvider)"/);
  server.stdin.write(`Content-Length: ${message.length}\r\n\r\n${message}`);
  expect(await answer).toBe("documentFormattingProvider");
  server.stdin.end();
  await once(server, "close");
});

test("a game with its own render-loop is won, until a gap is too wide to jump", () => {
  const game = projectWith(["cli", "render-loop"]);
  onTestFinished(game.remove);
  const defined = GAME.replace(/game = (.*});/s, "game = defineGame($1);");
  writeFileSync(join(game.folder, "game.ts"), `import { defineGame } from "@gridcade/render-loop";\n${defined}`);
  const statuses = ["###..##F", "###...#F"].map((row) => {
    writeFileSync(join(game.folder, "gap.json"), JSON.stringify({ row }));
    return game.run(join(game.folder, "node_modules/.bin/gridcade"), ["playtest", "--game", "game.ts", "."]).status;
  });
  expect(statuses).toEqual([0, 1]);
});

test("a long result reaches a slow reader whole, and one that leaves early is no error", async () => {
  write(Object.fromEntries(Array.from({ length: 40 }, (_, at) => [`noisy/${at}.tdl`, "x=\n".repeat(200)])));
  const slow = start("validate", "noisy");
  await once(slow.stdout, "readable");
  // The pipe fills meanwhile.
  await setTimeout(500);
  const whole = await text(slow.stdout);
  expect([whole.length > 200_000, whole.split("\n").at(-2)]).toEqual([
    true,
    "40 files checked: 4040 errors, 0 warnings",
  ]);

  const left = start("validate", "noisy");
  const [first] = await once(left.stdout, "data");
  left.stdout.destroy();
  expect(String(first)).toMatch(/^noisy.0\.tdl/);
  expect(await text(left.stderr)).toBe("");
});

test("help is no failure", () => {
  expect(gridcade("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("validate") });
});

describe("replay verify", () => {
  const sample = (game) => JSON.parse(readFileSync(join(FIXTURES, `../replays/${game}-v1.replay.json`), "utf8"));
  function verify(content, ...flags) {
    write({ "game.replay.json": typeof content === "string" ? content : JSON.stringify(content) });
    return gridcade("replay", "verify", "game.replay.json", ...flags);
  }

  test.each(["tower-defense", "egg-hunter", "invaders", "dungeon"])("a stored replay of %s verifies", (game) => {
    expect(verify(sample(game))).toMatchObject({ status: 0, stdout: expect.stringContaining(`ticks of ${game}`) });
  });

  test("one changed input fails at a named tick", () => {
    const replay = sample("invaders");
    const [tick, , [command]] = replay.commands[40];
    command.action = command.action === "left" ? "right" : "left";
    const noticed = Math.ceil(tick / replay.hashEvery) * replay.hashEvery;
    expect(verify(replay)).toMatchObject({ status: 1, stdout: expect.stringContaining(`at tick ${noticed}`) });
    expect(JSON.parse(verify(replay, "--format", "json").stdout)).toMatchObject({ ok: false, tick: noticed });
  });

  test.each([
    [(replay) => JSON.stringify(replay).slice(0, 900), "replay-damaged: the replay is damaged: it is cut short"],
    [(replay) => ({ ...replay, setup: { ...replay.setup, ship: 1 } }), "damaged: setup.ship"],
    [(replay) => ({ ...replay, version: 3 }), "comes from a newer version"],
    [(replay) => ({ ...replay, rulesVersion: 99 }), "its rules version is 99"],
    [(replay) => ({ ...replay, game: "constructor" }), "this command knows tower-defense, egg-hunter, invaders"],
    [() => CLEAN, "not a Gridcade replay"],
  ])("a bad file gets a clear message (%#)", (spoil, message) => {
    expect(verify(spoil(sample("invaders")))).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(message),
      stderr: "",
    });
  });
});

describe("dungeon", () => {
  test("prints what the library gives for the same options", () => {
    const flags = "--seed 42 --style maze --width 40 --height 21 --loops 0.3 --room-size 6 --halls 3".split(" ");
    const made = generateDungeon({ seed: 42, style: "maze", width: 40, height: 21, loops: 0.3, roomSize: 6, halls: 3 });
    expect(gridcade("dungeon", ...flags)).toMatchObject({ status: 0, stdout: `${toAscii(made)}\n`, stderr: "" });
    expect(json("dungeon", ...flags)).toEqual({
      ...made,
      seed: "42",
      blocked: [...made.blocked],
      roomOf: [...made.roomOf],
      rows: toAscii(made).split("\n"),
    });
  });

  test("tells the seed that it chose, which gives the dungeon again", () => {
    const { stdout, stderr } = gridcade("dungeon");
    expect(stdout).toMatch(/^([#.<>]{79}\n){23}$/);
    expect(gridcade("dungeon", "--seed", /^seed (\d+)\n$/.exec(stderr)[1]).stdout).toBe(stdout);
  });

  test.each([
    ["--width 15", "--width must be a whole number from 16 to 2048; got 15"],
    ["--height 20px", "'20px' is invalid. It takes a number"],
    ["--loops 0,5", "'0,5' is invalid. It takes a number"],
    ["--loops 2", "--loops must be a number from 0 to 1; got 2"],
    ["--room-size 8", "--room-size must be a whole number from 4 to 7 in a 79 x 23 dungeon; got 8"],
    ["--halls 2", "--halls must be left out for rooms, as only a maze has them"],
    ["--style cave", "rooms, caves, maze"],
  ])("%s is wrong usage", (flags, message) => {
    expect(gridcade("dungeon", ...flags.split(" "))).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});
