import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, gridcade, ON_WINDOWS } from "../testing/run-cli.js";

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
