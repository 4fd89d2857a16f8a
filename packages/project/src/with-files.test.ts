import { expect, test } from "vitest";
import { withFiles } from "./with-files.js";

const found = { levels: [1], sounds: { a: "a.wav", b: "b.wav" }, atlases: [{ name: "found" }], netplay: {} };

test("a page's own options win, and its sounds and atlases are added", () => {
  expect(withFiles({}, found)).toEqual(found);
  expect(withFiles({ levels: [2], sounds: { b: "c.wav" }, atlases: [{}], netplay: undefined }, found)).toEqual({
    levels: [2],
    sounds: { a: "a.wav", b: "c.wav" },
    atlases: [{ name: "found" }, {}],
  });
});

test("a game with a setup gets no levels, and one with secrets no rooms", () => {
  const { levels, netplay } = withFiles({ setup: 0, game: { viewFor() {} } }, found);
  expect([levels, netplay]).toEqual([undefined, undefined]);
});
