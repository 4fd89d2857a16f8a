import { deepEqual, equal, ok } from "node:assert/strict";
import { formatDiagnostics } from "@gridcade/diagnostics";
import { decodeTdl } from "@gridcade/tdl-parser";
import { CODES } from "../../../../cli/src/codes/index.js";
import { configSchema } from "../../../../cli/src/config/config-schema.js";
import { parseConfig } from "../../../../cli/src/config/parse-config.js";
import { matcherOf } from "../../../../cli/src/config/path-patterns.js";
import { mutateJsonFile, wordsOf } from "../mutate/index.js";
import { judge } from "../oracles.js";
import { filesIn, type Target } from "../target.js";

const sample: unknown = JSON.parse(decodeTdl(filesIn("fixtures/config").get("config-v1.json") as Uint8Array));
const words = [
  ...wordsOf(sample),
  ...Object.keys(CODES).slice(0, 12),
  "$schema",
  "//",
  "/*",
  "*/",
  "*a*a*a*a",
  "?",
  "!",
];
const PATH = `levels/classic/${"a".repeat(60)}.tdl`;

function strictly(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const target: Target<Uint8Array> = {
  runs: 100_000,
  generate: (random) => mutateJsonFile(random, sample, words),

  check(bytes) {
    const source = decodeTdl(bytes);
    const { config, diagnostics } = parseConfig(source);
    const outcome = judge(config, diagnostics);
    formatDiagnostics(diagnostics, { path: "input", source });
    ok(
      diagnostics.every(({ line, code }) => line !== undefined || code !== "bad-config"),
      "a fault has no place",
    );
    const plain = strictly(source);
    if (plain !== undefined && config) deepEqual(config, configSchema.parse(plain), "JSON.parse reads it otherwise");
    if (!config) return plain === undefined ? "not JSON" : outcome;
    deepEqual(parseConfig(`// saved again\r\n${JSON.stringify(config, null, "\t")}`).config, config);
    for (const patterns of [config.ignore ?? [], ...(config.overrides ?? []).map(({ files }) => files)].slice(0, 9)) {
      matcherOf(patterns)(PATH);
      equal(matcherOf([...patterns, "!*.tdl"])(PATH), false, "the last pattern does not win");
    }
    return outcome;
  },
};
