import { readFileSync } from "node:fs";
import { join } from "node:path";
import { encodeEggMap } from "@gridcade/eggmap";
import { encode } from "fast-png";
import { unzipSync, Zip, ZipDeflate } from "fflate";
import { expect, test } from "vitest";
import { answers, corpusFolder, fixtureFolder } from "../../../../scripts/testing/samples.js";
import { mapOf } from "../testing/island.js";
import { checkMap } from "./index.js";

function errors(bytes, severities) {
  const { diagnostics } = checkMap({ name: "a.ehm", bytes }, { portable: true, severities });
  return diagnostics
    .filter(({ severity }) => severity === "error")
    .map(({ code, cell }) => (cell ? `${code} ${cell}` : code));
}

function island(text, change = () => {}) {
  const map = mapOf(text);
  for (const element of map.elements) if (element.type === "duck") element.blocking = true;
  change(map);
  return encodeEggMap(map);
}
const ofType = (map, wanted) => map.elements.find(({ type }) => type === wanted);

test.each([
  ["N@d ...", undefined, []],
  ["N.d ...", undefined, ["portable-player"]],
  ["NNN@ #~dd", undefined, ["portable-incubator 0,0", "portable-incubator 1,0"]],
  ["N@d ...", (map) => Object.assign(ofType(map, "egg"), { blocking: false }), ["portable-blocking"]],
  ["N@d ...", (map) => Object.assign(ofType(map, "egg"), { type: "decor" }), ["portable-egg"]],
  ["N@d ...", (map) => Object.assign(ofType(map, "rail"), { sourceSheet: 12 }), ["portable-source-sheet"]],
])("what the original needs of %s (%#)", (text, change, expected) => {
  expect(errors(island(text, change))).toEqual(expected);
});

test("an archive that only our reader opens", () => {
  const sample = (kind, name) => readFileSync(join(fixtureFolder(kind), name));
  const chunks = [];
  const streamed = new Zip((_, chunk) => chunks.push(chunk));
  for (const [name, content] of Object.entries(unzipSync(island("N@d ...")))) {
    const entry = new ZipDeflate(name);
    streamed.add(entry);
    entry.push(content, true);
  }
  streamed.end();
  for (const bytes of [sample("ehm", "zipped-with-its-folder.ehm"), sample("maps", "zip64.ehm"), Buffer.concat(chunks)])
    expect(errors(bytes)).toContain("portable-archive");
  expect(errors(sample("ehm", "stored.ehm"))).not.toContain("portable-archive");
});

test.each([
  [8192, 1, []],
  [19_072, 1, ["portable-sheet"]],
  [1, 8192, []],
  [1, 8193, ["portable-sheet"]],
])("a sheet of %i x %i pixels", (width, height, expected) => {
  const sheet = encode({ width, height, data: new Uint8Array(4 * width * height) });
  expect(errors(island("N@d ...", (map) => Object.assign(map, { sheet })))).toEqual(expected);
});

test("a regraded finding keeps its own cell", () => {
  const severities = { "portable-incubator": "off", unreachable: "error" };
  expect(errors(island("N@d#e# #..###"), severities)).toEqual(["unreachable 4,0"]);
});

test.for(answers(corpusFolder("ehm")))("the original's own $name passes", ({ bytes }) => {
  expect(errors(bytes)).toEqual([]);
});
