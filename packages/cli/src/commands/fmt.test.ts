import { execFileSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixtureFolder } from "../../../../scripts/testing/samples.js";
import { FROM_SOURCE, folderWith, gridcade, ON_WINDOWS } from "../testing/run-cli.js";

const CANONICAL = "# Coast\nLIFE=20\n\nMONEY=100 # tight\nPATH=4R\nWAVES=[(1,0.5)]\n";
const TYPED = "Coast\r\nlife = 20\r\n\r\n\r\nmoney=100  # tight\r\npath=4r\r\nwaves=[(1, .5)_];";
const BROKEN = TYPED.replace(".5", "0,5");

test("it rewrites what differs, and leaves the rest untouched", async () => {
  const folder = folderWith({
    "levels/a.tdl": TYPED,
    "levels/b.tdl": BROKEN,
    "levels/c.tdl": CANONICAL,
    "levels/d.ehm": "PK",
  });
  const at = (name) => join(folder, "levels", name);
  const before = ["a.tdl", "c.tdl"].map((name) => statSync(at(name)).ino);

  const { status, stdout } = await gridcade(folder, ["fmt", "levels"]);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^levels.b.tdl:7:\d+ error decimal-comma.*\n1 file reformatted, 1 already canonical, 1 left alone because of errors\n$/s,
  );
  expect(["a.tdl", "b.tdl", "d.ehm"].map((name) => readFileSync(at(name), "utf8"))).toEqual([CANONICAL, BROKEN, "PK"]);
  // A new file took the old one's name in one step, so no reader ever saw half of it.
  expect(["a.tdl", "c.tdl"].map((name, index) => statSync(at(name)).ino === before[index])).toEqual([false, true]);
  expect(readdirSync(join(folder, "levels"))).toHaveLength(4);
});

test.skipIf(ON_WINDOWS)("a link stays a link, and permissions are kept", async () => {
  const folder = folderWith({ "real.txt": TYPED });
  const [real, link] = [join(folder, "real.txt"), join(folder, "link.tdl")];
  symlinkSync("real.txt", link);
  chmodSync(real, 0o640);
  await gridcade(folder, ["fmt", "."]);
  expect(readFileSync(real, "utf8")).toBe(CANONICAL);
  expect([statSync(real).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual([0o640, true]);
});

test("--check writes nothing, and points at the first difference", async () => {
  const files = { "a.tdl": CANONICAL.replace("4R", "4r"), "b.tdl": `\ufeff${CANONICAL}`, "c.tdl": CANONICAL };
  const folder = folderWith(files);
  const run = await gridcade(folder, ["fmt", "--check", ".", "--format", "json"]);
  expect(run.status).toBe(1);
  expect(JSON.parse(run.stdout).files.map(({ diagnostics }) => diagnostics)).toMatchObject([
    [{ code: "not-formatted", line: 5, column: 7 }],
    [{ message: "the canonical form has plain UTF-8 with no byte order mark" }],
    [],
  ]);
  expect(readFileSync(join(folder, "a.tdl"), "utf8")).toBe(files["a.tdl"]);
  expect(await gridcade(folder, ["fmt", "--check", "c.tdl"])).toMatchObject({
    status: 0,
    stdout: "0 files would be reformatted, 1 already canonical\n",
  });
});

test("--stdout and standard input print the level alone", async () => {
  const folder = folderWith({ "a.tdl": TYPED, "b.tdl": TYPED });
  expect(await gridcade(folder, ["fmt", "a.tdl", "--stdout"])).toEqual({ status: 0, stdout: CANONICAL, stderr: "" });
  expect(readFileSync(join(folder, "a.tdl"), "utf8")).toBe(TYPED);
  expect((await gridcade(folder, ["fmt", "-", "--portable"], TYPED)).stdout).toBe(
    "LIFE=20\nMONEY=100\nPATH=4R\nWAVES=[(1,0.5)]\n",
  );
  expect(await gridcade(folder, ["fmt", "-"], BROKEN)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("decimal-comma"),
  });
  expect(await gridcade(folder, ["fmt", ".", "--stdout"])).toMatchObject({ status: 2, stdout: "" });
});

const raw = (text) => Buffer.from(text, "latin1");
const verdict = (name) => readFileSync(join(fixtureFolder("verdicts"), name));
const faultsOf = async (folder, ...flags) =>
  JSON.parse((await gridcade(folder, ["fmt", "a.tdl", "--format", "json", ...flags])).stdout).files[0].diagnostics;

test("both of two WAVES lines are kept, also for Age of Tower", async () => {
  const bytes = verdict("two-waves-lines.tdl");
  for (const flags of [[], ["--portable"]])
    expect((await gridcade(folderWith(), ["fmt", "-", ...flags], bytes)).stdout).toBe(bytes.toString());
});

test.each([
  ["windows-1252", "l\x92\x9cuf", "l’œuf"],
  ["cp1251", "\xeb\xe5\xf1", "лес"],
  // Their second bytes are a backslash and a no-break space in Windows-1252.
  ["Shift_JIS", "\x95\x5c\x82\xa0", "表あ"],
])("a level in %s is left as it is until its encoding is named", async (label, written, name) => {
  const level = (word) => `${CANONICAL}MUSIC_PATH=music/${word}.wav # ${word}\n`;
  const bytes = raw(level(written));
  const folder = folderWith({ "a.tdl": bytes, "b.tdl": level("é") });
  for (const flags of [[], ["--check"], ["--portable"]]) {
    expect(await faultsOf(folder, ...flags)).toMatchObject([
      { code: "unknown-encoding", line: 7, hint: expect.stringContaining("--encoding") },
    ]);
  }
  expect(await gridcade(folder, ["fmt", "-"], bytes)).toMatchObject({ status: 1, stdout: "" });
  expect(await faultsOf(folder, "--check", "--encoding", label)).toMatchObject([
    { code: "not-formatted", hint: expect.stringContaining("fmt --encoding") },
  ]);
  expect(readFileSync(join(folder, "a.tdl"))).toEqual(bytes);
  expect((await gridcade(folder, ["fmt", ".", "--encoding", label])).status).toBe(0);
  expect(["a.tdl", "b.tdl"].map((file) => readFileSync(join(folder, file), "utf8"))).toEqual([level(name), level("é")]);
});

test.each([
  ["mixes UTF-8 with other bytes", verdict("mixed-encoding.tdl"), "windows-1252", [7, 6, "line 1 is UTF-8"]],
  ["mixes them in one line", raw(`# for\xc3\xaat caf\xe9\n${CANONICAL}`), "windows-1252", [1, 12, "line 1 is UTF-8"]],
  ["belies its byte order mark", raw(`\xef\xbb\xbf# caf\xe9\n${CANONICAL}`), "windows-1252", [1, 6, "utf-8"]],
  ["is cut short in UTF-16", Buffer.from(`${CANONICAL}# a`, "utf16le").subarray(0, -1), "utf-16le", [7, 3, "utf-16le"]],
  ["is not in the named encoding", raw(`${CANONICAL}# caf\xe9\n`), "shift_jis", [7, 6, "shift_jis"]],
])("a level that %s is never rewritten", async (_, bytes, label, [line, column, cause]) => {
  const folder = folderWith({ "a.tdl": bytes });
  expect(await faultsOf(folder)).toMatchObject([{ code: "unknown-encoding", line, column }]);
  expect(await faultsOf(folder, "--encoding", label)).toMatchObject([
    { code: "unknown-encoding", line, column, message: expect.stringContaining(cause) },
  ]);
  expect(readFileSync(join(folder, "a.tdl"))).toEqual(bytes);
});

test("--portable needs no encoding for the comments that it drops", async () => {
  const run = await gridcade(folderWith(), ["fmt", "-", "--portable"], raw(`# caf\xe9\n${CANONICAL}`));
  expect(run).toEqual({ status: 0, stdout: "LIFE=20\nMONEY=100\nPATH=4R\nWAVES=[(1,0.5)]\n", stderr: "" });
});

test("an encoding that does not exist is wrong usage", async () => {
  const run = await gridcade(folderWith({ "a.tdl": TYPED }), ["fmt", ".", "--encoding", "ansi"]);
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("windows-1252") });
});

test("a level that the config ignores is piped through byte for byte", () => {
  const cwd = folderWith({ "gridcade.config.json": '{ "ignore": ["old.tdl"] }' });
  const input = raw(`\xef\xbb\xbf# \xeb\xe5\xf1\r\n${TYPED}`);
  const words = ["fmt", "-", "--stdin-filename", "old.tdl"];
  expect(execFileSync(process.execPath, [...FROM_SOURCE, ...words], { cwd, input })).toEqual(input);
});
