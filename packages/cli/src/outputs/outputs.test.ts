import { cpSync, linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeEggMap, encodeEggMap } from "@gridcade/eggmap";
import { describe, expect, test } from "vitest";
import { fixtureFolder } from "../../../../scripts/testing/samples.js";
import { folderWith, gridcade, ON_WINDOWS } from "../testing/run-cli.js";

const sample = (kind, name) => readFileSync(join(fixtureFolder(kind), name));
const MAP = sample("tiled", "export-v1.ehm");
const LEVEL = "LIFE=3\nMONEY=100\nPATH=6R\nWAVES=[(1,0.5)]\n";
const HOPELESS = "LIFE=1\nMONEY=50\nPATH=3R\nWAVES=[(10,0)_(10,0)_(10,0)]\n";

function project(files) {
  const folder = folderWith(files);
  const read = (name) => readFileSync(join(folder, name));
  const write = (name, content) => writeFileSync(join(folder, name), content);
  const run = (line) => gridcade(folder, line.split(" "));
  const everything = () =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), "hex")]);
  return {
    folder,
    read,
    write,
    run,
    map: (name) => decodeEggMap(read(name)).map,
    edit: (name, change) => write(name, change(read(name).toString())),
    async does(line) {
      const { status, stdout, stderr } = await run(line);
      expect(status, `${line}\n${stdout}${stderr}`).toBe(0);
    },
    async refuses(line, cause, status = 1) {
      const before = everything();
      const result = await run(line);
      expect([result.status, result.stdout + result.stderr], line).toEqual([status, expect.stringMatching(cause)]);
      expect(everything()).toEqual(before);
    },
  };
}

describe("render", () => {
  test("leaves art that has the picture's name, unless it is forced", async () => {
    const art = sample("tiled", "export-v1.sheet.png");
    const { read, refuses, does } = project({ "map.ehm": MAP, "art/map.png": art });
    await refuses("render map.ehm -o art", /would-overwrite.*did not write it.*--force/s);
    await does("render map.ehm -o art --force");
    expect(read("art/map.png")).not.toEqual(art);
  });

  test("replaces its own picture, but not once someone has drawn on it", async () => {
    const { read, write, refuses, does } = project({ "a.tdl": LEVEL });
    await does("render a.tdl -o a.png --tile-size 2");
    await does("render a.tdl -o a.png --tile-size 3");
    const picture = read("a.png");
    expect(picture.readUInt32BE(16)).toBe(3 * 9);
    picture[60] ^= 1;
    write("a.png", picture);
    await refuses("render a.tdl -o a.png --tile-size 2", /would-overwrite/);
  });
});

describe("playtest", () => {
  test.each([
    ["package.json", '{ "name": "my-game" }', /not a replay/],
    ["best.replay.json", sample("replays", "tower-defense-v1.replay.json"), /did not write it/],
  ])("leaves %s, unless it is forced", async (name, content, cause) => {
    const { refuses, does } = project({ "a.tdl": LEVEL, [name]: content });
    await refuses(`playtest a.tdl --replay ${name}`, cause);
    await does(`playtest a.tdl --replay ${name} --force`);
    await does(`replay verify ${name}`);
  });

  test("replaces an empty file, and its own replay however that is laid out, but not one with a note in it", async () => {
    const { edit, read, refuses, does } = project({ "a.tdl": LEVEL, "r.json": "" });
    await does("playtest a.tdl --replay r.json");
    edit("r.json", (text) => JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n"));
    edit("a.tdl", (text) => text.replace("LIFE=3", "LIFE=4"));
    await does("playtest a.tdl --replay r.json");
    expect(JSON.parse(read("r.json")).setup.level.life).toBe(4);
    edit("r.json", (text) => text.replace("{", '{"note":"the jury saw this one",'));
    await refuses("playtest a.tdl --replay r.json", /would-overwrite/);
  });

  test("replaces a replay with no stamp that holds the very same game", async () => {
    const { edit, does } = project({ "a.tdl": LEVEL });
    await does("playtest a.tdl --replay r.json");
    edit("r.json", (text) => JSON.stringify({ ...JSON.parse(text), stamp: undefined, setupHash: undefined }));
    await does("playtest a.tdl --replay r.json");
  });

  test.each([
    ["hopeless", HOPELESS],
    ["broken", "LIFE=0"],
  ])("reports the old win as stale once the level is %s, and keeps it", async (_, edited) => {
    const { write, read, run, does } = project({ "levels/a.tdl": LEVEL });
    await does("playtest levels --replay wins");
    const win = read("wins/a.replay.json");
    write("levels/a.tdl", edited);
    const { files } = JSON.parse((await run("playtest levels --replay wins --budget 5 --format json")).stdout);
    expect(files[0].diagnostics.at(-1)).toMatchObject({
      code: "stale-replay",
      message: expect.stringContaining("a.replay.json"),
    });
    for (const format of ["text", "github"])
      expect((await run(`playtest levels --replay wins --budget 5 --format ${format}`)).stdout).toMatch(/is stale/);
    expect(read("wins/a.replay.json")).toEqual(win);
  });

  test("a win of the level as it plays today is not stale, even if this search finds none", async () => {
    const level = "LIFE=99\nMONEY=50\nPATH=3R\nWAVES=[(10,0)_(10,0)_(10,0)]\n";
    const { write, run, does } = project({ "a.tdl": level });
    await does("playtest a.tdl --replay r.json");
    write("a.tdl", `# with music\nMUSIC_PATH=music/tide.wav\n${level}`);
    const { status, stdout } = await run("playtest a.tdl --replay r.json --min-lives 99 --budget 5");
    expect([status, stdout]).toEqual([1, expect.not.stringContaining("stale")]);
  });
});

describe.each(["tmx", "tmj"])("convert, through .%s", (format) => {
  const tiled = `a.${format}`;
  const [exporting, importing] = [`convert a.ehm ${tiled}`, `convert ${tiled} a.ehm`];
  const paint = (tile) => (text) => text.replace(/^\d+,/m, `${tile},`);
  const withLayer = (type, name) => (text) =>
    format === "tmx"
      ? text.replace("</map>", `<${type} name="${name}"/></map>`)
      : text.replace(/\]\n\}\n$/, `, {"type":"${type}","name":"${name}"}]}`);
  const retitled = (map) => encodeEggMap({ ...map, meta: { title: "Changed in the editor" } });

  test("a map goes to Tiled and back, as often as it is edited there", async () => {
    const { edit, map, does } = project({ "a.ehm": MAP });
    await does(exporting);
    for (const tile of [2, 3, 4]) {
      edit(tiled, paint(tile));
      await does(importing);
      expect(map("a.ehm").layers[0][0]).toBe(tile - 1);
      if (tile === 3) await does(exporting);
    }
  });

  test("an export that nobody edited follows its map, even with a layer hidden", async () => {
    const { edit, write, read, map, does } = project({ "a.ehm": MAP });
    await does(exporting);
    edit(tiled, (text) =>
      text.replace("<layer ", '<layer visible="0" ').replace('"visible": true', '"visible": false'),
    );
    write("a.ehm", retitled(map("a.ehm")));
    await does(exporting);
    expect(read(tiled).toString()).toContain("Changed in the editor");
  });

  test.each([
    ["an object layer", withLayer("objectgroup", "Spawns")],
    ["a group", withLayer("group", "Later")],
    ["a layer's new name", (text) => text.replace("Z6 foreground", "Z6 roofs")],
    ["a property", (text) => text.replace("view.zoom", "author")],
  ])("%s is not lost from the only file that holds it", async (_, change) => {
    const { edit, refuses, does } = project({ "a.ehm": MAP });
    await does(exporting);
    edit(tiled, change);
    await does(importing);
    await refuses(exporting, /would-overwrite.*an \.ehm does not/s);
    await does(`${exporting} --force`);
  });

  test("tiles painted in Tiled are not lost before they are brought back", async () => {
    const { edit, refuses, does } = project({ "a.ehm": MAP });
    await does(exporting);
    edit(tiled, paint(3));
    await refuses(exporting, /has been edited/);
  });

  test("nor is what was done to the map since it was exported, or converted", async () => {
    const { write, edit, map, refuses, does } = project({ "a.ehm": MAP });
    await does(exporting);
    edit(tiled, paint(3));
    write("a.ehm", retitled(map("a.ehm")));
    await refuses(importing, /would-overwrite/);
    await does(`${importing} --force`);
    write("a.ehm", retitled(map("a.ehm")));
    await refuses(importing, /would-overwrite/);
  });
});

test("convert follows a map made in Tiled, and replaces neither it nor another map", async () => {
  const { folder, edit, map, refuses, does } = project({ "island.ehm": MAP, "notes.ehm": "not a map" });
  cpSync(fixtureFolder("tiled"), folder, { recursive: true });
  await does("convert meadow.tmx meadow.ehm");
  edit("meadow.tmx", (text) => text.replace('value="Meadow"', 'value="Field"'));
  await does("convert meadow.tmx meadow.ehm");
  expect(map("meadow.ehm").meta.title).toBe("Field");
  await refuses("convert meadow.ehm meadow.tmx", /would-overwrite/);
  for (const line of ["meadow.tmx island.ehm", "meadow.ehm island.ehm", "island.ehm notes.ehm"])
    await refuses(`convert ${line}`, /would-overwrite/);
});

test("the stored samples of stamped files are known as ours", async () => {
  const { folder, does } = project({ "b.tdl": LEVEL, "b.ehm": sample("ehm", "stored.ehm") });
  cpSync(fixtureFolder("stamps"), folder, { recursive: true });
  await does("render b.tdl -o stamp-v1.png --tile-size 1");
  await does("playtest b.tdl --replay stamp-v1.replay.json");
  await does("convert b.ehm stamp-v1.ehm");
  await does("convert b.ehm stamp-v1.tmx");
});

describe.each([
  ["a hard link", linkSync, true],
  ["a symbolic link", symlinkSync, !ON_WINDOWS],
])("an output that is %s to an input", (_, link, possible) => {
  test.runIf(possible).each([
    ["playtest a.tdl --replay out.json", "a.tdl", "out.json"],
    ["playtest a.tdl b.tdl --replay .", "b.tdl", "a.replay.json"],
    ["render a.tdl -o out.png", "a.tdl", "out.png"],
    ["convert a.ehm out.tmx", "a.ehm", "out.tmx"],
  ])("is refused by %s, even when forced", async (line, input, output) => {
    const { folder, refuses } = project({ "a.tdl": LEVEL, "b.tdl": LEVEL, "a.ehm": MAP });
    link(join(folder, input), join(folder, output));
    for (const flag of ["", " --force"]) await refuses(line + flag, /the command reads this file/, 2);
  });
});
