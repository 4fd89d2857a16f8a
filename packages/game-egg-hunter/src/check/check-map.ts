import { createReporter, type Diagnostic, type Severities } from "@gridcade/diagnostics";
import { decodeEggMap, type EggMap } from "@gridcade/eggmap";
import { homeZ } from "@gridcade/eggmap/internal";
import { cellAt } from "@gridcade/grid-collision";
import { NUMBERS } from "../rules/numbers.js";
import type { MapFile } from "../rules/setup.js";
import { Place } from "../rules/world.js";
import { checkPlay, type LookUps } from "./check-play.js";
import { countThings, MOST_THINGS } from "./layout.js";
import type { OpenMap } from "./linked-maps.js";
import { checkPortable, PORTABLE_SEVERITIES, type Warn } from "./portable.js";

export interface CheckOptions extends LookUps {
  /** Makes an error of all that the original game could not open or play. */
  readonly portable?: boolean;
  readonly severities?: Severities;
}

export interface MapDiagnostic extends Diagnostic {
  /** A map has no lines; a warning about one place gives its cell. */
  readonly cell?: readonly [x: number, y: number];
  /** On the warning which proves that the map cannot be won, unless `severities` names its code. */
  readonly unwinnable?: true;
}

/** Reads a map, and adds what would play badly to its faults of format. The CLI, the game and the editor call it. */
export function checkMap(file: MapFile, options: CheckOptions = {}): { map?: EggMap; diagnostics: MapDiagnostic[] } {
  const { map, diagnostics } = decodeEggMap(file.bytes);
  return map ? { map, diagnostics: checkOpenMap({ ...file, map }, options).warnings } : { diagnostics };
}

/** The same warnings for a map that is already read, and the `REACH` bits of each of its cells. */
export function surveyMap(
  name: string,
  map: EggMap,
  lookUps: LookUps = {},
): { diagnostics: MapDiagnostic[]; reach: Uint8Array } {
  const { warnings, survey } = checkOpenMap({ name, map, bytes: new Uint8Array() }, lookUps);
  return { diagnostics: warnings, reach: survey?.() ?? new Uint8Array(map.width * map.height) };
}

function checkOpenMap(file: OpenMap, options: CheckOptions): { warnings: MapDiagnostic[]; survey?: () => Uint8Array } {
  const { map } = file;
  const { severities = {} } = options;
  // The reporter bounds the list. It places findings by offset in a text, which here stands for their order.
  const extras: Pick<MapDiagnostic, "cell" | "unwinnable">[] = [];
  const reporter = createReporter("", { ...PORTABLE_SEVERITIES, ...severities });
  const report = (code: string, text: string, cell?: number, hint?: string, unwinnable = false): void => {
    const { x, y } = cellAt(map, cell ?? 0);
    const message = cell === undefined ? text : `column ${x}, row ${y}: ${text}`;
    reporter.report({ severity: "warning", code, message, hint, start: extras.length, end: extras.length });
    extras.push({ ...(cell !== undefined && { cell: [x, y] }), ...(unwinnable && { unwinnable }) });
  };
  const warn: Warn = (code, text, cell, hint) => report(code, text, cell, hint);

  const things = countThings(map);
  const place = things > MOST_THINGS ? undefined : new Place(file.name, map, NUMBERS);
  const play = place && checkPlay(file, place, options);
  // First, so that no number of other warnings can hide it.
  if (play?.proof) {
    const { code, message, cell, hint } = play.proof;
    report(code, `${message}; the map cannot be won`, cell, hint, !Object.hasOwn(severities, code));
  }
  if (options.portable) checkPortable(map, place, file.bytes, warn);
  for (const { code, message, cell, hint } of play?.findings ?? []) warn(code, message, cell, hint);
  if (!place) {
    const counted = `the map has ${things} eggs, ducks, players, vehicles, incubators and passages`;
    warn("too-many-things", `${counted}, past the limit of ${MOST_THINGS}, so how it plays is not checked`);
  }
  checkLayers(map, warn);

  const warnings = reporter.finish().map(
    ({ severity, code, message, hint, column = 1 }): MapDiagnostic => ({
      severity,
      code,
      message,
      ...(hint && { hint }),
      ...(code !== "too-many-diagnostics" && extras[column - 1]),
    }),
  );
  return { warnings, survey: play?.survey };
}

/** Once for each element and wrong layer: one slip of a brush may have covered a whole sea. */
function checkLayers({ layers, elements }: EggMap, warn: Warn): void {
  for (const [z, cells] of layers.entries()) {
    const fits = Uint8Array.from(elements, (element) => (element.z === z && (homeZ(element.type) ?? z) === z ? 1 : 0));
    const strays = new Map<number, { cell: number; count: number }>();
    for (let cell = 0; cell < cells.length; cell++) {
      const element = cells[cell] as number;
      if (element < 0 || fits[element]) continue;
      const stray = strays.get(element) ?? { cell, count: 0 };
      stray.count++;
      strays.set(element, stray);
    }
    for (const [index, { cell, count }] of strays) {
      const { type, z: own } = elements[index] as EggMap["elements"][number];
      const others = count > 1 ? `, here and in ${count - 1} more cells` : "";
      const home = homeZ(type) === undefined || homeZ(type) === z ? own : homeZ(type);
      warn("off-z-index", `element ${index} (${type}) is on Z-index ${z}${others}, and belongs on ${home}`, cell);
    }
  }
}
