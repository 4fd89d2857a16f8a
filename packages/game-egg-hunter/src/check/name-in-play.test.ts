import { decodeEggMap } from "@gridcade/eggmap";
import { expect, test } from "vitest";
import { fileOf } from "../testing/island.js";
import { nameInPlay } from "./index.js";

const stem = (name) => name.replace(".ehm", "");

/** `links` gives, for each map, those that it leads to. The game starts on "copy", which was copied from "home". */
function nameAmong(links) {
  const leadingTo = (targets) =>
    fileOf("@OOO", { passages: targets.map((map, at) => ({ x: at + 1, y: 0, to: { map: `${map}.ehm`, x: 0, y: 0 } })) })
      .bytes;
  const readMap = (name) => (links[stem(name)] ? leadingTo(links[stem(name)]) : undefined);
  const { map } = decodeEggMap(readMap("copy.ehm"));
  return stem(nameInPlay({ name: "copy.ehm", map, formerNames: ["draft.ehm", "home.ehm"] }, readMap));
}

test.each([
  ["the way back leads to the original", { copy: ["cave"], cave: ["HOME"], home: ["cave"] }, "home"],
  [
    "it leads there by a third map, and the original is gone",
    { copy: ["cave"], cave: ["peak"], peak: ["home"] },
    "home",
  ],
  ["nothing leads back", { copy: ["cave"], cave: [] }, "copy"],
  ["a hub leads to both", { copy: ["hub"], hub: ["home", "copy"], home: ["hub"] }, "copy"],
  ["the copy itself leads to the original", { copy: ["home", "cave"], cave: ["home"], home: [] }, "copy"],
])("where %s", (_, links, name) => {
  expect(nameAmong(links)).toBe(name);
});
