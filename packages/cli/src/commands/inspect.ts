import { checkFile } from "../check-file.js";
import { EXIT, type ExitCode } from "../exit.js";
import { requireFile } from "../files/read-file.js";
import type { CheckedFile } from "../formats/checked-file.js";
import { print } from "../print.js";
import { toJson } from "../reports/json.js";
import { framesOf } from "../reports/text.js";

interface Options {
  readonly format: "text" | "json";
  readonly fingerprint?: boolean;
}

export async function inspect(path: string, { format, fingerprint }: Options): Promise<ExitCode> {
  requireFile(path);
  const report = await checkFile(path);
  const { diagnostics } = report;
  const inspection = await inspectionOf(report);
  if (format === "json") {
    print(toJson({ path, ...inspection?.summary(), diagnostics }));
  } else if (inspection) {
    process.stderr.write(framesOf(report, process.stderr));
    print(fingerprint ? `${await inspection.fingerprint()}\n` : inspection.text());
  } else {
    print(framesOf(report, process.stdout));
  }
  return inspection ? EXIT.fine : EXIT.failed;
}

interface Inspection {
  summary(): object;
  text(): string;
  fingerprint(): Promise<string>;
}

/** What may be printed; nothing when the file has errors. */
async function inspectionOf({ path, level, map, tileMaps }: CheckedFile): Promise<Inspection | undefined> {
  if (level) {
    const { describeLevel, summarizeLevel } = await import("../formats/describe-level.js");
    return {
      summary: () => summarizeLevel(level),
      text: () => describeLevel(path, level),
      fingerprint: async () => (await import("@gridcade/game-tower-defense/rules")).fingerprintOf(level),
    };
  }
  if (tileMaps) {
    const { describeTileMaps, fingerprintOf, summarizeTileMap } = await import("../formats/describe-tile-map.js");
    return {
      summary: () => ({ maps: tileMaps.map(summarizeTileMap) }),
      text: () => describeTileMaps(path, tileMaps),
      fingerprint: async () => tileMaps.map(fingerprintOf).join("\n"),
    };
  }
  if (!map) return undefined;
  const { describeMap, summarizeMap } = await import("../formats/describe-map.js");
  return {
    summary: () => summarizeMap(map),
    text: () => describeMap(path, map),
    fingerprint: async () => (await import("@gridcade/game-egg-hunter/rules")).fingerprintOf(map),
  };
}
