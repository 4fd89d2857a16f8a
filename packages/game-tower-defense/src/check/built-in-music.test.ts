import { expect, test } from "vitest";
import { tracks } from "../sound/index.js";
import { BUILT_IN_MUSIC } from "./built-in-music.js";

test("a level can name each of the game's tracks as a .wav", () => {
  expect(BUILT_IN_MUSIC).toEqual(new Map(tracks.map(({ name }) => [`music/${name}.wav`, name])));
});
