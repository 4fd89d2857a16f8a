import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { CAVE, cave, tmj } from "../testing/samples.js";
import { readTileMapFile } from "./index.js";

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "gridcade tilemap-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return (name) => join(folder, name);
}

const naming = (source) => tmj({ tilesets: [{ firstgid: 1, source }] });

test("it gives the map, and the files that it read", () => {
  const names = ["cave.tmx", "rock.xml", "coin.tx"];
  const at = folderWith(Object.fromEntries(names.map((name) => [name, CAVE[name]])));
  const expected = { maps: [cave()], diagnostics: [], files: names.map(at), missing: [] };
  expect(readTileMapFile(at("cave.tmx"))).toEqual(expected);
  expect(readTileMapFile(pathToFileURL(at("cave.tmx")))).toEqual(expected);
});

test("a file that is missing, or is a folder, is a diagnostic", () => {
  const at = folderWith({ "a.tmj": naming("gone.tsx") });
  expect(readTileMapFile(at("b.tmj")).diagnostics[0].message).toContain("no such file");
  expect(readTileMapFile(at(".")).diagnostics[0].message).toContain("not a plain file");
  expect(readTileMapFile(at("a.tmj"))).toMatchObject({ maps: [], missing: [at("gone.tsx")] });
});

test("a file of gigabytes is refused for its size", () => {
  const at = folderWith({ "a.tmj": "" });
  truncateSync(at("a.tmj"), 3 * 2 ** 30);
  expect(readTileMapFile(at("a.tmj")).diagnostics).toMatchObject([{ code: "past-limit" }]);
});

test.skipIf(process.platform === "win32")("a pipe is not waited for, as the map or as its tileset", () => {
  const at = folderWith({ "a.tmj": naming("pipe") });
  execFileSync("mkfifo", [at("pipe")]);
  for (const name of ["pipe", "a.tmj"])
    expect(readTileMapFile(at(name)).diagnostics).toMatchObject([{ code: "missing-file" }]);
});

test.runIf(process.platform === "linux")("a side file in other capitals is found, unless two fit", () => {
  const at = folderWith({ "cave.tmx": CAVE["cave.tmx"], "Rock.XML": CAVE["rock.xml"], "coin.tx": CAVE["coin.tx"] });
  expect(readTileMapFile(at("cave.tmx"))).toMatchObject({
    maps: [cave()],
    files: ["cave.tmx", "Rock.XML", "coin.tx"].map(at),
  });
  writeFileSync(at("ROCK.xml"), CAVE["rock.xml"]);
  expect(readTileMapFile(at("cave.tmx")).diagnostics).toMatchObject([{ code: "missing-file" }]);
});
