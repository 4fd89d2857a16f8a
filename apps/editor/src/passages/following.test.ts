import { decodeEggMap } from "@gridcade/eggmap";
import { createApp } from "@gridcade/game-kit";
import { expect, test } from "vitest";
import { fileOf } from "../../../../packages/game-egg-hunter/src/testing/island.js";
import { at, open } from "../map/model/testing/sketch.js";
import { Follower } from "./follower.js";
import { retarget, retargetingBetween, undoRewrites } from "./retarget.js";

const leading = (...exits) =>
  fileOf("OOO", { passages: exits.map((x, cell) => ({ x: cell, y: 0, to: { map: "Cave.ehm", x, y: 0 } })) }).bytes;

/** A cave of six cells, open, and a home that leads to it. With no IndexedDB, the library is in memory. */
async function caveWith(exits, restored) {
  const memory = createApp({ name: "editor", languages: ["en"] }).library;
  const library = { ...memory, put: (...all) => memory.put(...all).then((how) => how.replace("unstored", "stored")) };
  const home = async () => {
    const [{ hash }] = await library.list("ehm");
    return { shelf: "library", name: "home.ehm", hash, bytes: await library.read(hash) };
  };
  await library.put("ehm", "home.ehm", leading(...exits));
  let files = [await home()];
  const document = open(fileOf("@...d.").bytes);
  const follower = new Follower("cave.ehm", document.links, () => files, restored);
  const exitsIn = ({ bytes }) => decodeEggMap(bytes).map.meta.passages.map(({ to }) => to.x);
  async function save(into = library) {
    const { changed, failed, cut } = await follower.follow(into, follower.moves);
    files = [await home()];
    return { exits: exitsIn(files[0]), changed: changed.map(({ name }) => name), failed, cut: cut.map(({ x }) => x) };
  }
  return { document, library, home, save, preview: async () => exitsIn((await follower.preview(files))[0]) };
}

test("exits follow at a save; one that is cut off is told once, stays, and is right again after an undo", async () => {
  const { document, save, preview } = await caveWith([1, 3, 5]);
  document.resize({ width: 4, height: 1 }, at(1, 0));
  expect(await preview()).toEqual([1, 1, 3]);
  expect(await save()).toMatchObject({ exits: [1, 1, 3], changed: ["home.ehm"], cut: [0] });
  document.turnMap("flipAcross");
  expect(await save()).toMatchObject({ exits: [1, 2, 0], cut: [] });
  expect(await save()).toMatchObject({ exits: [1, 2, 0], changed: [] });
  document.undo();
  document.undo();
  expect(await save()).toMatchObject({ exits: [1, 3, 5], cut: [] });
});

test("an exit follows the ground that is dragged, and not the ground that is dropped on it", async () => {
  const { document, save } = await caveWith([1, 4]);
  document.select(at(1, 0), at(1, 0));
  const drag = document.beginMove(at(1, 0));
  drag.extend(at(2, 0));
  drag.extend(at(4, 0));
  drag.commit();
  expect((await save()).exits).toEqual([4, 4]);
  document.undo();
  expect((await save()).exits).toEqual([1, 4]);
});

test("a map that could not be written is named, and follows at the next save", async () => {
  const { document, library, save } = await caveWith([1]);
  document.turnMap("flipAcross");
  expect(await save({ ...library, put: async () => "unstored" })).toMatchObject({ exits: [1], failed: ["home.ehm"] });
  expect(await save()).toMatchObject({ exits: [4], failed: [] });
});

test("a restored draft still moves the exits that it was going to", async () => {
  const { document, save } = await caveWith([1], [{ from: at(1, 0), to: at(2, 0) }]);
  document.turnMap("flipAcross");
  expect((await save()).exits).toEqual([3]);
});

test("undoing a rename keeps what has been saved since", async () => {
  const { library, home } = await caveWith([1]);
  const { changed } = await retarget(library, ["home.ehm"], ({ to }) => ({ ...to, map: "den.ehm" }));
  const { meta } = decodeEggMap((await home()).bytes).map;
  await library.put("ehm", "home.ehm", fileOf("O...", meta).bytes);
  expect(await undoRewrites(library, changed)).toEqual([]);
  const { map } = decodeEggMap((await home()).bytes);
  expect([map.width, map.meta.passages[0].to.map]).toEqual([4, "Cave.ehm"]);
});

test("an open map takes in a save that only moved exits, at every step of its history, and no other save", async () => {
  const document = open(leading(1, 2));
  document.configure({ title: "Mine" });
  document.links.retarget(await retargetingBetween(leading(1, 2), leading(2, 3)));
  expect(document.meta.value).toMatchObject({ title: "Mine", passages: [{ to: { x: 2 } }, { to: { x: 3 } }] });
  document.undo();
  expect(document.meta.value.passages.map(({ to }) => to.x)).toEqual([2, 3]);
  const painted = fileOf("OO.", decodeEggMap(leading(2, 3)).map.meta).bytes;
  expect(await retargetingBetween(leading(1, 2), painted)).toBeUndefined();
});
