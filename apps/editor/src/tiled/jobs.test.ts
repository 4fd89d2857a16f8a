import { expect, test } from "vitest";
import { entriesOf, fileOf } from "../map/model/testing/sketch.js";
import { jobs } from "./jobs.js";

test("two archives whose files have the same names each keep their own", async () => {
  const archives = ["@.r", "~@.eb"].map((text) => jobs.exportZip("map", fileOf(text), "tmx"));
  const files = archives.map((archive, at) => new File([archive], `${at}.zip`));
  const imported = async (picked) => (await jobs.importAll(picked)).maps;
  const alone = [...(await imported([files[0]])), ...(await imported([files[1]]))];
  expect(alone.map(({ diagnostics }) => diagnostics)).toEqual([[], []]);
  expect((await imported(files)).map(({ bytes }) => entriesOf(bytes))).toEqual(
    alone.map(({ bytes }) => entriesOf(bytes)),
  );
});
