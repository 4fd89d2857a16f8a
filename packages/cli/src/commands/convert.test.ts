import { cpSync, existsSync, linkSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeEggMap } from "@gridcade/eggmap";
import { expect, test } from "vitest";
import { fixtureFolder } from "../../../../scripts/testing/samples.js";
import { folderWith, gridcade, ON_WINDOWS } from "../testing/run-cli.js";

const SAMPLE = readFileSync(join(fixtureFolder("tiled"), "export-v1.ehm"));
const convert = (folder, ...words) => gridcade(folder, ["convert", ...words]);

function meadow() {
  const folder = folderWith();
  cpSync(fixtureFolder("tiled"), folder, { recursive: true });
  return folder;
}

test("a map goes through both of Tiled's formats and comes back the same", async () => {
  const folder = folderWith({ "a.EHM": SAMPLE });
  const [name, sheet] = ON_WINDOWS ? ["out/a é.TMX", "out\\a é"] : ["out/a: é.TMX", "out/a_ é"];
  expect((await convert(folder, "a.EHM", name)).stdout).toBe(`wrote ${name} and ${sheet}.sheet.png\n`);
  expect((await convert(folder, name, "b.tmj")).status).toBe(0);
  expect((await convert(folder, "b.tmj", "b.ehm")).status).toBe(0);
  expect((await convert(folder, "b.ehm", "b.ehm")).status).toBe(0);
  expect(readFileSync(join(folder, "b.ehm"))).toEqual(SAMPLE);
});

test("an image that is already there is shared if it is the same, and never replaced", async () => {
  const folder = folderWith({ "a.ehm": SAMPLE, "a.sheet.png": "another map's" });
  expect((await convert(folder, "a.ehm", "a.tmx")).stdout).toContain("a.sheet-2.png");
  expect((await convert(folder, "a.ehm", "a.tmj")).stdout).toContain("a.sheet-2.png");
  expect(readFileSync(join(folder, "a.sheet.png"), "utf8")).toBe("another map's");
});

test("a map made in Tiled converts with warnings, even if it names a file in other capitals", async () => {
  const folder = meadow();
  const text = readFileSync(join(folder, "meadow-array.tmj"), "utf8");
  writeFileSync(join(folder, "m.json"), text.replace("art", "ART"));
  const { status, stdout } = await convert(folder, "m.json", "m.ehm");
  expect(status).toBe(0);
  expect(stdout).toMatch(/object-left-out.*"Picnic".*wrote m.ehm, with 2 warnings/s);
  expect(decodeEggMap(readFileSync(join(folder, "m.ehm"))).map.meta.title).toBe("Meadow");
});

test("on an error nothing is written", async () => {
  const folder = folderWith({ "m.tmx": readFileSync(join(fixtureFolder("tiled"), "meadow.tmx")), "m.ehm": "old" });
  expect(await convert(folder, "m.tmx", "m.ehm")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("art/meadow.tsx"),
  });
  expect((await convert(folder, "m.ehm", "new/m.tmj")).status).toBe(1);
  expect(readdirSync(folder).sort()).toEqual(["m.ehm", "m.tmx"]);
  expect(readFileSync(join(folder, "m.ehm"), "utf8")).toBe("old");
});

test("wrong usage exits 2, and a file that is read is never the output", async () => {
  const folder = meadow();
  linkSync(join(folder, "art/meadow.tsx"), join(folder, "link.tmx"));
  for (const words of [
    ["meadow.tmx", "a.png"],
    ["gone.ehm", "a.tmx"],
    ["meadow.tmx", "./meadow.tmx"],
    ["meadow.tmx", "link.tmx"],
  ])
    expect((await convert(folder, ...words)).status, words.join(" ")).toBe(2);
  expect(existsSync(join(folder, "link.sheet.png"))).toBe(false);
});
