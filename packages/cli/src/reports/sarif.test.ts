import { expect, test } from "vitest";
import { fileOf } from "../../../game-egg-hunter/src/testing/island.js";
import { folderWith, gridcade } from "../testing/run-cli.js";

test("a fault with no line, in a map or of a whole file, is placed on the first", async () => {
  const folder = folderWith({ "island.ehm": fileOf("Nd@#e#").bytes, "torn.ehm": "PK", "photo.tdl": "\0\0\0\u0001" });
  const { stdout } = await gridcade(folder, ["validate", ".", "absent.tdl", "--format", "sarif"]);
  const places = JSON.parse(stdout).runs[0].results.map(({ locations }) => locations[0].physicalLocation);
  expect(new Set(places.map(({ artifactLocation, region }) => `${artifactLocation.uri}:${region?.startLine}`))).toEqual(
    new Set(["island.ehm:1", "torn.ehm:1", "photo.tdl:1", "absent.tdl:1"]),
  );
});
