import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { answers, corpusFolder, fixtureFolder } from "../../../../scripts/testing/samples.js";
import { layer, level, project, ROCK, tile } from "../../../tilemap/src/ldtk/testing/project.js";
import { folderWith, gridcade, slashed } from "../testing/run-cli.js";
import { CAVE_TMX, noisePng, ROCK_FILES, ROCK_TSX } from "../testing/tile-maps.js";

const run = (folder, line, input?) => gridcade(folder, line.split(" "), input);
const filesOf = ({ stdout }) => JSON.parse(stdout).files;
const TMJ = JSON.stringify({
  type: "map",
  orientation: "orthogonal",
  width: 1,
  height: 1,
  tilewidth: 8,
  tileheight: 8,
  layers: [],
});
const LEVELS = [
  level("Hall", [layer("Tiles", { gridTiles: [tile(0, 0, 1)] })], { __bgColor: "#010203" }),
  level("../Cellar", [layer("IntGrid", { intGridCsv: [1, 0, 0, 0, 0, 2] })]),
];
const FILES = { ...ROCK_FILES, "cave.tmx": CAVE_TMX, "world.ldtk": project(LEVELS) };

describe("inspect", () => {
  const corpus = ["tiled", "ldtk"].flatMap((kind) => answers(corpusFolder(kind)).map((one) => ({ ...one, kind })));
  test.skipIf(corpus.length === 0)("gives each file of the corpus its expected answer", async () => {
    for (const { kind, name, maps } of corpus)
      expect(
        JSON.parse((await gridcade(corpusFolder(kind), ["inspect", name, "--format", "json"])).stdout).maps,
        name,
      ).toMatchObject(maps);
  });

  test("counts tiles and objects, by map and by layer", async () => {
    const folder = folderWith(FILES);
    expect(JSON.parse((await run(folder, "inspect cave.tmx --format json")).stdout)).toMatchObject({
      maps: [{ tiles: 2, objects: 1, objectsPerType: { goal: 1 }, layers: [{ tiles: 2 }, { objects: 1 }] }],
      diagnostics: [],
    });
    expect((await run(folder, "inspect world.ldtk")).stdout).toMatch(
      /world.ldtk#Hall\n.*Cellar\n.*IntGrid: 2 IntGrid cells/s,
    );
  });
});

describe("validate", () => {
  test("takes the maps of a folder or a glob, a named .json and standard input, and no tileset", async () => {
    const folder = folderWith({ ...FILES, "flat.TMJ": TMJ, "old.json": TMJ });
    const found = filesOf(await run(folder, "validate . *.tmx old.json - --format json", CAVE_TMX));
    expect(found).toEqual(
      ["<stdin>", "cave.tmx", "flat.TMJ", "world.ldtk", "old.json"].map((path) => ({ path, diagnostics: [] })),
    );
    expect(filesOf(await run(folder, "validate art/rock.tsx --format json"))[0].diagnostics).toMatchObject([
      { code: "not-a-level" },
    ]);
  });

  test("every format of report puts a fault in the side file that has it", async () => {
    const folder = folderWith({ "cave.tmx": CAVE_TMX, "art/rock.tsx": ROCK_TSX });
    const reports = {
      text: /art.rock.tsx:2:16 error missing-picture: the picture "art\/rock.png" is missing\n {2}2 \| {2}<image/,
      json: /"path":"cave.tmx".*"line":2.*"file":"art.+rock.tsx"/,
      github: /^::error file=art\/rock.tsx,line=2,/,
      sarif: /"uri":"art\/rock.tsx"},"region":{"startLine":2/,
      junit: /name="cave.tmx".*art.rock.tsx:2:16 error/s,
    };
    for (const [format, report] of Object.entries(reports))
      expect(await run(folder, `validate . --format ${format}`)).toMatchObject({
        status: 1,
        stdout: expect.stringMatching(report),
      });
  });

  test("finds a missing tileset, and the config file grades warnings", async () => {
    const folder = folderWith({
      "cave.tmx": CAVE_TMX,
      "rock.aseprite": "",
      "world.ldtk": project(LEVELS, {}, { tilesets: [{ ...ROCK, relPath: "rock.aseprite" }] }),
      "strict.json": '{ "severities": { "picture-format": "error" } }',
      "lax.json": '{ "severities": { "picture-format": "off" }, "ignore": ["*.tmx"] }',
    });
    expect(filesOf(await run(folder, "validate . --format json"))).toMatchObject([
      { diagnostics: [{ code: "missing-file", line: 2 }] },
      { diagnostics: [{ code: "picture-format", severity: "warning", line: expect.any(Number) }] },
    ]);
    expect((await run(folder, "validate world.ldtk --config strict.json")).status).toBe(1);
    expect((await run(folder, "validate . --config lax.json")).stdout).toBe("1 file checked: no problem\n");
  });
});

test("a Tiled map beside the .ehm that was made of it changes no folder's result", async () => {
  const [ehm] = readdirSync(fixtureFolder("ehm")).filter((name) => name.endsWith(".ehm"));
  const alone = { "maps/isle.ehm": readFileSync(join(fixtureFolder("ehm"), ehm)) };
  const [before, after] = [folderWith(alone), folderWith({ ...alone, "maps/isle.tmx": CAVE_TMX })];
  for (const line of ["validate maps", "render maps -o out --max-size 32"]) {
    const { status, stdout } = await run(before, line);
    expect(await run(after, line)).toMatchObject({
      status,
      stdout,
      stderr: expect.stringContaining("1 Tiled map is passed over"),
    });
  }
  expect((await run(after, "validate maps/*.tmx")).stdout).toContain("missing-file");
});

describe("render", () => {
  const pixelOf = (folder, name, x, y) => {
    const { data, width } = decode(readFileSync(join(folder, name)));
    return [...data.subarray(4 * (y * width + x)).subarray(0, 4)];
  };

  test("gives each LDtk level a picture, with its background, and a bare IntGrid in its colours", async () => {
    const folder = folderWith(FILES);
    expect(slashed((await run(folder, "render . -o out")).stdout)).toBe(
      "out/cave.png: 24 x 8\nout/world/Hall.png: 24 x 16\nout/world/___Cellar.png: 24 x 16\n",
    );
    expect(pixelOf(folder, "out/world/Hall.png", 0, 0)).toEqual(pixelOf(folder, "art/rock.png", 8, 0));
    expect(pixelOf(folder, "out/world/Hall.png", 20, 0)).toEqual([1, 2, 3, 255]);
    expect(pixelOf(folder, "out/world/___Cellar.png", 23, 15)).toEqual([0, 0, 255, 255]);
  });

  test("one picture of a project is its first level, or the one that is picked", async () => {
    const folder = folderWith(FILES);
    expect((await run(folder, "render world.ldtk -o a.png")).stderr).toContain("--level picks among Hall, ___Cellar");
    await run(folder, "render world.ldtk -o b.png --level ../cellar --tile-size 2");
    expect([pixelOf(folder, "a.png", 20, 0), pixelOf(folder, "b.png", 1, 1)]).toEqual([
      [1, 2, 3, 255],
      [255, 0, 0, 255],
    ]);
    expect(await run(folder, "render world.ldtk -o c.png --level Attic")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("among Hall"),
    });
  });

  test("never writes over a picture that it draws from", async () => {
    expect((await run(folderWith(FILES), "render cave.tmx -o art/rock.png --force")).status).toBe(2);
  });

  test.each([
    ["not-orthogonal: the map is isometric", { "cave.tmx": CAVE_TMX.replace("orthogonal", "isometric") }],
    ['missing-picture: the picture "art/gone.png"', { "art/rock.tsx": ROCK_TSX.replace("rock.png", "gone.png") }],
    [
      '"art/a.aseprite" is not a PNG',
      { "art/rock.tsx": ROCK_TSX.replace("rock.png", "a.aseprite"), "art/a.aseprite": "x" },
    ],
    ["is not a whole PNG", { "art/rock.png": noisePng(32, 16).subarray(0, 60) }],
    [
      "past-limit",
      { "cave.tmx": CAVE_TMX.replace('x="16" y="0"', 'gid="1" x="0" y="8" width="99999" height="99999"') },
    ],
  ])("says %s, and draws the other files", async (words, files) => {
    const folder = folderWith({ ...ROCK_FILES, "cave.tmx": CAVE_TMX, "flat.tmj": TMJ, ...files });
    expect(await run(folder, "render . -o out")).toMatchObject({ status: 1, stderr: expect.stringContaining(words) });
    expect(readdirSync(join(folder, "out"))).toEqual(["flat.png"]);
  });
});

test("side files in other capitals, as Windows allows, validate and draw the same", async () => {
  const { "art/rock.tsx": tileset, "art/rock.png": picture } = ROCK_FILES;
  const pictures = [];
  for (const files of [ROCK_FILES, { "Art/ROCK.tsx": tileset, "Art/Rock.PNG": picture }]) {
    const folder = folderWith({ ...files, "cave.tmx": CAVE_TMX });
    expect(await run(folder, "validate cave.tmx --max-warnings 0")).toMatchObject({ status: 0 });
    await run(folder, "render cave.tmx -o cave.png");
    pictures.push(decode(readFileSync(join(folder, "cave.png"))).data);
  }
  expect(pictures[1]).toEqual(pictures[0]);
});
