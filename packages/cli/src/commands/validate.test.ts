import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parseXml } from "@rgrove/parse-xml";
import { describe, expect, test } from "vitest";
import { answers, fixtureFolder } from "../../../../scripts/testing/samples.js";
import { fileOf } from "../../../game-egg-hunter/src/testing/island.js";
import { folderWith, gridcade, ON_WINDOWS, slashed } from "../testing/run-cli.js";

const FINE = "LIFE=20\nMONEY=100\nPATH=4R\nWAVES=[(1,0.5)]\n";
const BROKEN = FINE.replace("0.5", "0,5");
const ODD = FINE.replace("(1,", "(11,");
const codesOf = ({ stdout }) =>
  Object.fromEntries(
    JSON.parse(stdout).files.map(({ path, diagnostics }) => [
      slashed(path),
      diagnostics.map(({ severity, code }) => `${severity} ${code}`),
    ]),
  );
const elements = (node, name) =>
  (node.children ?? []).flatMap((child) => (child.name === name ? child : elements(child, name)));

test("broken files among 1,000 stop no other", async () => {
  const many = Object.fromEntries(Array.from({ length: 1000 }, (_, at) => [`levels/${at}.tdl`, FINE]));
  const folder = folderWith({
    ...many,
    "levels/5.tdl": BROKEN,
    "levels/6.tdl": Buffer.from([0, 0, 1]),
    "levels/7.ehm": "PK",
    "levels/._7.tdl": "litter",
  });
  const run = await gridcade(folder, ["validate", "levels", "--format", "json"]);
  const files = Object.entries(codesOf(run));
  expect([run.status, files.length]).toEqual([1, 1001]);
  expect(Object.fromEntries(files.filter(([, codes]) => codes.length > 0))).toEqual({
    "levels/5.tdl": ["error decimal-comma"],
    "levels/6.tdl": ["error not-text"],
    "levels/7.ehm": ["error not-a-zip"],
  });
});

test.skipIf(ON_WINDOWS)("broken links, loops and pipes are reported, and stop no other file", async () => {
  const folder = folderWith({ "levels/z.tdl": FINE });
  symlinkSync("nowhere", join(folder, "levels/gone.tdl"));
  symlinkSync("loop.tdl", join(folder, "levels/loop.tdl"));
  symlinkSync(".", join(folder, "levels/again"));
  execFileSync("mkfifo", [join(folder, "levels/pipe.tdl")]);
  expect(codesOf(await gridcade(folder, ["validate", "levels", "--format", "json"]))).toEqual({
    "levels/z.tdl": [],
    "levels/gone.tdl": ["error unreadable"],
    "levels/loop.tdl": ["error unreadable"],
    "levels/pipe.tdl": ["error unreadable"],
  });
});

describe.skipIf(ON_WINDOWS)("odd names and quoted source", () => {
  const names = [
    "::error file=x::forged.tdl",
    'a\n::error::b,c%0A"<&>]]>.tdl',
    "\u001b[2J\r\u202e\ufffe ##[error]é #?.tdl",
  ].sort();
  const source = `${FINE}::error::x \u001b[31m</failure> ##[error] \uffff\nMUSIC_PATH=[a](b)<&%0A.mp3\n`;
  const report = (format) =>
    gridcade(folderWith(Object.fromEntries(names.map((name) => [name, source]))), [
      "validate",
      ".",
      "--format",
      format,
    ]);
  const CONTROL = /[^\P{Cc}\n]|\u202e/u;

  test("text", async () => {
    const { stdout } = await report("text");
    expect(stdout).not.toMatch(CONTROL);
    expect(stdout).not.toMatch(/^\s*::|##\[/m);
    expect(stdout.split("\n")).toHaveLength(6 * 4 + 2);
  });

  test("json", async () => {
    const run = await report("json");
    expect(run.stdout).not.toMatch(CONTROL);
    expect(Object.keys(codesOf(run))).toEqual(names);
  });

  test("github", async () => {
    const { stdout, status } = await report("github");
    const files = stdout
      .trimEnd()
      .split("\n")
      .map((line) => /^::error file=([^,:]+),line=\d,endLine=\d,col=\d+,endColumn=\d+,title=[a-z-]+::/.exec(line)[1]);
    expect([status, files.length]).toEqual([1, 6]);
    expect(files.slice(2).map(decodeURIComponent)).toEqual([names[1], names[1], names[2], names[2]]);
    expect(stdout).not.toMatch(CONTROL);
  });

  test("sarif", async () => {
    const [{ results, tool }] = JSON.parse((await report("sarif")).stdout).runs;
    const uris = results.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri);
    expect([...new Set(uris.map((uri) => decodeURIComponent(new URL(uri, "file:///").pathname.slice(1))))]).toEqual(
      names,
    );
    for (const { ruleId, ruleIndex } of results)
      expect(tool.driver.rules[ruleIndex]).toMatchObject({ id: ruleId, help: { text: expect.any(String) } });
    expect(results[1].message.text).toContain("\\[a\\](b)");
  });

  test("junit", async () => {
    const document = parseXml((await report("junit")).stdout);
    expect(document.root.attributes).toMatchObject({ tests: "3", failures: "3" });
    expect(elements(document, "failure").map(({ text }) => text.split("\n").length)).toEqual([2, 2, 2]);
  });
});

test("an annotation and a SARIF fix cover the fault exactly", async () => {
  const folder = folderWith({ "levels/a.tdl": BROKEN });
  expect(await gridcade(folder, ["validate", "./levels/a.tdl", "--format", "github"])).toEqual({
    status: 1,
    stdout:
      "::error file=levels/a.tdl,line=4,endLine=4,col=11,endColumn=13,title=decimal-comma::./levels/a.tdl:4:11: a delay takes a point, not a comma (write 0.5)\n",
    stderr: "1 file checked: 1 error, 0 warnings\n",
  });
  const [result] = JSON.parse((await gridcade(folder, ["validate", "levels", "--format", "sarif"])).stdout).runs[0]
    .results;
  expect(result.fixes[0].artifactChanges[0].replacements).toEqual([
    { deletedRegion: { startLine: 4, startColumn: 11, endLine: 4, endColumn: 14 }, insertedContent: { text: "0.5" } },
  ]);
});

test("--max-warnings fails a run, and its JUnit cases, only past the number", async () => {
  const folder = folderWith({ "a.tdl": ODD, "b.tdl": FINE });
  const run = (most) => gridcade(folder, ["validate", ".", "--format", "junit", "--max-warnings", most]);
  expect(await run("1")).toMatchObject({ status: 0, stdout: expect.stringContaining('failures="0"') });
  expect(await run("0")).toEqual({
    status: 1,
    stdout: expect.stringContaining('failures="1"'),
    stderr: "2 files checked: 0 errors, 1 warning, and --max-warnings allows 0\n",
  });
});

describe("what cannot be won", () => {
  const sample = (name) => readFileSync(join(fixtureFolder("verdicts"), name));

  test.each([
    ["one-way-eggs.ehm", "no-way-back"],
    ["never-lays.ehm", "ducks-never-lay"],
    ["endless-delay.tdl", "endless-delay"],
  ])("%s fails with the warning %s, unless the config names it", async (name, code) => {
    const config = JSON.stringify({ severities: { [code]: "warning" } });
    const folder = folderWith({ [name]: sample(name), "lenient.json": config });
    const run = await gridcade(folder, ["validate", name, "--format", "json"]);
    expect([run.status, JSON.parse(run.stdout).files[0].diagnostics]).toMatchObject([
      1,
      [{ severity: "warning", code, unwinnable: true }],
    ]);
    expect(await gridcade(folder, ["validate", name, "--config", "lenient.json"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`warning ${code}`),
    });
    expect((await gridcade(folder, ["inspect", name])).status).toBe(0);
  });

  test.each([
    ["text", "warning no-incubator"],
    ["json", '"unwinnable":true'],
    ["github", "::error file=a.ehm,title=no-incubator::"],
    ["sarif", '"ruleIndex":0,"level":"error"'],
    ["junit", '<failure type="no-incubator"'],
  ])("a map with no incubator fails in %s", async (format, mark) => {
    const folder = folderWith({ "a.ehm": fileOf("@d.").bytes });
    const { status, stdout, stderr } = await gridcade(folder, ["validate", "a.ehm", "--format", format]);
    expect([status, stdout]).toEqual([1, expect.stringContaining(mark)]);
    expect(stdout + stderr).toContain("0 errors, 1 warning; 1 file cannot be won\n");
  });
});

test("standard input takes either format, and the settings and music of the file that it stands for", async () => {
  const folder = folderWith({ "gridcade.config.json": '{ "overrides": [{ "files": ["levels"], "portable": true }] }' });
  const piped = async (input, ...flags) =>
    codesOf(await gridcade(folder, ["validate", "-", "--format", "json", ...flags], input));
  const level = `MUSIC_PATH=music/a.wav\n${ODD}`;
  expect(await piped(level)).toEqual({ "<stdin>": ["warning unknown-monster"] });
  expect(await piped(level, "--stdin-filename", "levels/a.tdl")).toEqual({
    "levels/a.tdl": ["error portable-music", "warning unknown-monster"],
  });
  expect(await piped(readFileSync(join(fixtureFolder("ehm"), "cut-short.ehm")))).toEqual({
    "<stdin>": ["error archive-damaged"],
  });
});

test("the config file regrades and ignores, and what it turns off hides nothing else", async () => {
  const noisy = `PATH=${"0R".repeat(150)}4R\nLIFE=1\nMONEY=50\nWAVES=[(11,1)]`;
  const config = { ignore: ["drafts"], severities: { "zero-length-segment": "off", "unknown-monster": "error" } };
  const folder = folderWith({ "gridcade.config.json": JSON.stringify(config), "a.tdl": noisy, "drafts/b.tdl": BROKEN });
  expect(codesOf(await gridcade(folder, ["validate", ".", "--format", "json"]))).toEqual({
    "a.tdl": ["error unknown-monster"],
  });
  expect(await gridcade(folder, ["validate", "drafts/b.tdl"])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("ignores 1"),
  });
  expect(await gridcade(folder, ["validate", "drafts"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("ignores all 1"),
  });
  expect((await gridcade(folder, ["validate", "drafts", "--no-config"])).status).toBe(1);
});

test("a broken config file is wrong usage, shown in its place", async () => {
  const folder = folderWith({ "ci.json": '{\n  "portabel": true\n}', "a.tdl": FINE });
  expect(await gridcade(folder, ["validate", "a.tdl", "--config", "ci.json"])).toEqual({
    status: 2,
    stdout: "",
    stderr: `gridcade: ci.json cannot be used

ci.json:2:3 error bad-config: there is no setting "portabel" here
  2 |   "portabel": true
    |   ^^^^^^^^^^ write "portable"
`,
  });
});

test("--portable refuses what the original game refuses, and a backslash, which it takes only on Windows", async () => {
  const samples = answers(fixtureFolder("tdl")).filter(({ valid }) => valid);
  const folder = folderWith({
    "music/theme.wav": "",
    ...Object.fromEntries(samples.map(({ name, bytes }) => [`levels/${name}`, bytes])),
  });
  const found = codesOf(await gridcade(folder, ["validate", "levels", "--portable", "--format", "json"]));
  for (const { name, originalGameReads } of samples) {
    const refused = found[`levels/${name}`].some((code) => code.startsWith("error portable-"));
    expect(refused, name).toBe(!originalGameReads || name === "backslash.tdl");
  }
});

test.each([
  ["@gridcade/tower-defense", []],
  ["my-levels", ["error portable-music"]],
])("the game's own tracks need no file in its own folder alone: %s", async (name, codes) => {
  const level = "MUSIC_PATH=music/tide.wav\nLIFE=1\nMONEY=100\nPATH=5D2L\nWAVES=[(1,1)]\n";
  const folder = folderWith({ "package.json": JSON.stringify({ name }), "levels/a.tdl": level });
  const found = codesOf(await gridcade(folder, ["validate", "levels", "--portable", "--format", "json"]));
  expect(found["levels/a.tdl"].filter((code) => code.includes("music"))).toEqual(codes);
});

test("explain gives a code's entry, or the nearest code", async () => {
  const folder = folderWith();
  expect((await gridcade(folder, ["explain", "decimal-comma"])).stdout).toContain(
    "- WAVES=[(1,0,5)]\n+ WAVES=[(1,0.5)]\n",
  );
  expect(await gridcade(folder, ["explain", "decimal_coma"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("decimal-comma"),
  });
});
