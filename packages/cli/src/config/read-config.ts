import { dirname, relative, resolve, sep } from "node:path";
import type { Diagnostic, Severities } from "@gridcade/diagnostics";
import { decodeText } from "@gridcade/text-codec";
import { UsageError } from "../exit.js";
import { readFile } from "../files/read-file.js";
import { framesOf } from "../reports/text.js";
import type { ConfigFile } from "./config-schema.js";
import { parseConfig } from "./parse-config.js";
import { matcherOf } from "./path-patterns.js";
import type { Config } from "./settings.js";

const MAX_CONFIG_BYTES = 256 * 1024;

/** @throws UsageError that shows each fault of the file in its place. */
export function readConfig(file: string): Config {
  const path = relative(".", file);
  const refusal = (diagnostics: Diagnostic[], source?: string): UsageError =>
    new UsageError(`${path} cannot be used`, framesOf({ path, diagnostics, source }, process.stderr));
  const bytes = readFile(file, MAX_CONFIG_BYTES);
  if (!(bytes instanceof Uint8Array)) throw refusal([bytes]);
  if (bytes.length > MAX_CONFIG_BYTES)
    throw refusal([{ severity: "error", code: "bad-config", message: "the file is larger than the limit of 256 KiB" }]);
  const source = decodeText(bytes).text;
  const { config, diagnostics } = parseConfig(source);
  if (!config) throw refusal(diagnostics, source);
  return configOf(config, dirname(resolve(file)));
}

function configOf({ ignore = [], overrides = [], ...base }: ConfigFile, folder: string): Config {
  const isIgnored = matcherOf(ignore);
  const scoped = overrides.map((override) => ({ ...override, matches: matcherOf(override.files) }));
  return (path) => {
    const within = relative(folder, path).split(sep).join("/");
    const layers = [base, ...scoped.filter(({ matches }) => matches(within))];
    return {
      ignored: isIgnored(within),
      portable: layers.findLast(({ portable }) => portable !== undefined)?.portable ?? false,
      severities: Object.assign({}, ...layers.map(({ severities }) => severities)) as Severities,
    };
  };
}
