import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import * as z from "zod";
import { fixtureFolder } from "../../../../scripts/testing/samples.js";
import { folderWith } from "../testing/run-cli.js";
import { configSchema } from "./config-schema.js";
import { settingsFor } from "./index.js";
import { parseConfig } from "./parse-config.js";
import { matcherOf } from "./path-patterns.js";

const SAMPLE = readFileSync(join(fixtureFolder("config"), "config-v1.json"), "utf8");
const SCHEMA_FILE = join(import.meta.dirname, "../../config.schema.json");

test("the published JSON Schema is the reader's own", async () => {
  const schema = z.toJSONSchema(configSchema);
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(SCHEMA_FILE);
  const accepts = new Ajv2020().compile(schema);
  expect([JSON.parse(SAMPLE), { severities: { syntax: "off" } }].map((config) => accepts(config))).toEqual([
    true,
    false,
  ]);
});

test.each([
  ["as it is", SAMPLE],
  ["from Notepad", Buffer.from(`\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["with a comment and a spare comma", `\ufeff// ours\n${SAMPLE.replace("}]", "},],")}`],
])("the stored sample gives each file its settings, %s", async (_, content) => {
  const folder = folderWith({ "gridcade.config.json": content, "other/gridcade.config.json": "", "clone/.git": "" });
  const of = (path) => settingsFor(join(folder, path));
  const severities = { "path-crosses": "off", "unknown-monster": "error" };
  expect(await of("levels/a.tdl")).toEqual({ ignored: false, portable: false, severities });
  expect(await of("levels/classic/a.tdl")).toEqual({
    ignored: false,
    portable: true,
    severities: { ...severities, "portable-music-path": "warning" },
  });
  const paths = ["drafts/a.tdl", "levels/drafts/deep/a.tdl", "levels/a.old.tdl", "drafts/next.tdl"];
  expect(await Promise.all(paths.map(async (path) => (await of(path)).ignored))).toEqual([true, true, true, false]);
  for (const path of ["other/drafts/a.tdl", "clone/drafts/a.tdl"])
    expect(await of(path)).toEqual({ ignored: false, portable: false, severities: {} });
});

test.each([
  ['{ "ignore": ["a" "b"] }', 18, "this is not JSON: comma expected"],
  ['{ "ignores": [] }', 3, 'there is no setting "ignores" here', 'write "ignore"'],
  ['{ "severities": { "path-cross": "off" } }', 19, 'there is no code "path-cross"', 'write "path-crosses"'],
  ['{ "severities": { "syntax": "off" } }', 19, '"syntax" is always an error'],
  ['{ "severities": { "no-duck": "warn" } }', 30, '"no-duck" must be "off" or "warning" or "error"'],
  ['{ "ignore": "drafts" }', 13, '"ignore" must be a list'],
  ['{ "ignore": [1] }', 14, 'an item of "ignore" must be text'],
  ['{ "overrides": [{}] }', 17, '"files" is missing'],
  ['{ "version": 2, "new": 1 }', 14, "this file has version 2, and this release reads up to 1"],
  ["[]", 1, "the file must be an object"],
  ["[".repeat(100_000), 17, "no setting is nested this deep"],
  ['{"a":[}'.repeat(30_000), 57, "no setting is nested this deep"],
])("a fault is named in its place (%#)", (text, column, message, hint) => {
  const { config, diagnostics } = parseConfig(text);
  expect(config).toBeUndefined();
  expect(diagnostics).toMatchObject([{ code: "bad-config", line: 1, column, message, ...(hint && { hint }) }]);
});

test.each([
  ["levels/*.tdl", "levels/a.tdl", true],
  ["levels/*.tdl", "levels/deep/a.tdl", false],
  ["levels/*.tdl", "game/levels/a.tdl", false],
  ["levels/**/?.tdl", "levels/x/y/é.tdl", true],
  ["./drafts", "drafts/a.tdl", true],
  ["/drafts", "levels/drafts/a.tdl", false],
  ["levels\\old", "levels/old/a.tdl", true],
  ["[1].tdl", "levels/[1].tdl", true],
  ["#1.tdl", "levels/#1.tdl", true],
  ["Drafts", "drafts/a.tdl", false],
  ["../levels", "../levels/a.tdl", true],
  [".", "a.tdl", true],
  [`${"*a".repeat(100)}b`, "a".repeat(250), false],
])("%s and %s", (pattern, path, matches) => {
  expect(matcherOf([pattern])(path)).toBe(matches);
});

test.each([
  ["patterns", 1000, (count) => ({ ignore: Array(count).fill("a") })],
  ["characters a pattern", 256, (count) => ({ ignore: ["a".repeat(count)] })],
  ["overrides", 1000, (count) => ({ overrides: Array(count).fill({ files: ["a"] }) })],
])("%s: %i are read, and one more is refused", (_, limit, make) => {
  expect(parseConfig(JSON.stringify(make(limit))).diagnostics).toEqual([]);
  expect(parseConfig(JSON.stringify(make(limit + 1))).diagnostics[0].message).toContain(`limit of ${limit}`);
});

test("a file of 256 KiB is read, and one byte more is refused", async () => {
  const under = (size) => settingsFor(join(folderWith({ "gridcade.config.json": SAMPLE.padEnd(size) }), "a.old.tdl"));
  expect((await under(256 * 1024)).ignored).toBe(true);
  await expect(under(256 * 1024 + 1)).rejects.toThrow("cannot be used");
});
