import { createReporter, type Diagnostic, printable, type Severities } from "@gridcade/diagnostics";
import { decodeEggMap, type EggMap, type ElementType, findPlayer, type Passage } from "@gridcade/eggmap";
import { homeZ } from "@gridcade/eggmap/internal";
import { cellAt } from "@gridcade/grid-collision";
import { MOST_MAPS, NUMBERS } from "../rules/numbers.js";
import type { MapFile } from "../rules/setup.js";
import { Place, sameName } from "../rules/world.js";
import { mapLinked, nameKey, type OpenMap } from "./linked-maps.js";
import { countThings, MOST_THINGS, type Neighbour, neighbourOf } from "./neighbour.js";
import { checkPortable, PORTABLE_SEVERITIES } from "./portable.js";
import { arrivalAt, Reach } from "./reach.js";

export interface LookUps {
  /** Another map of the same folder, by its file name. Without it, passages to other maps are not checked. */
  readonly readMap?: (name: string) => Uint8Array | undefined;
}

export interface CheckOptions extends LookUps {
  /** Makes an error of all that the original game could not open or play. */
  readonly portable?: boolean;
  readonly severities?: Severities;
}

/** A map has no lines; a warning about one place gives its cell. */
export type MapDiagnostic = Diagnostic & { readonly cell?: readonly [x: number, y: number] };

export type Warn = (code: string, message: string, cell?: number, hint?: string) => void;

/** Reads a map, and adds what would play badly to its faults of format. The CLI, the game and the editor call it. */
export function checkMap(file: MapFile, options: CheckOptions = {}): { map?: EggMap; diagnostics: MapDiagnostic[] } {
  const { map, diagnostics } = decodeEggMap(file.bytes);
  return map ? { map, diagnostics: checkPlay({ ...file, map }, options).warnings } : { diagnostics };
}

/** The same warnings for a map that is already read, and the `REACH` bits of each of its cells. */
export function surveyMap(
  name: string,
  map: EggMap,
  lookUps: LookUps = {},
): { diagnostics: MapDiagnostic[]; reach: Uint8Array } {
  const { warnings, reach } = checkPlay({ name, map, bytes: new Uint8Array() }, lookUps);
  return { diagnostics: warnings, reach: reach?.survey() ?? new Uint8Array(map.width * map.height) };
}

function checkPlay(file: OpenMap, options: CheckOptions): { warnings: MapDiagnostic[]; reach?: Reach } {
  const { map } = file;
  const { readMap } = options;
  // The reporter bounds the list. It places findings by offset in a text, which here stands for their order.
  const cells: (number | undefined)[] = [];
  const reporter = createReporter("", { ...PORTABLE_SEVERITIES, ...options.severities });
  const warn: Warn = (code, text, cell, hint) => {
    const { x, y } = cellAt(map, cell ?? 0);
    const message = cell === undefined ? text : `column ${x}, row ${y}: ${text}`;
    reporter.report({ severity: "warning", code, message, hint, start: cells.length, end: cells.length });
    cells.push(cell);
  };

  const things = countThings(map);
  const place = things > MOST_THINGS ? undefined : new Place(file.name, map, NUMBERS);
  if (options.portable) checkPortable(map, place, file.bytes, warn);
  let reach: Reach | undefined;
  if (place) {
    const neighbours = readMap ? mapLinked(file, readMap, (linked) => neighbourOf(place, linked)) : [];
    checkCast(place, neighbours, warn);
    checkPassages(place, neighbours, readMap !== undefined, warn);
    reach = checkReach(place, neighbours, warn);
  } else {
    const counted = `the map has ${things} eggs, ducks, players, vehicles, incubators and passages`;
    warn("too-many-things", `${counted}, past the limit of ${MOST_THINGS}, so how it plays is not checked`);
  }
  checkLayers(map, warn);

  const warnings = reporter.finish().map(({ severity, code, message, hint, column = 1 }): MapDiagnostic => {
    const cell = code === "too-many-diagnostics" ? undefined : cells[column - 1];
    return {
      severity,
      code,
      message,
      ...(hint && { hint }),
      ...(cell !== undefined && { cell: [cell % map.width, Math.floor(cell / map.width)] }),
    };
  });
  return { warnings, reach };
}

function checkCast({ map, things }: Place, neighbours: readonly Neighbour[], warn: Warn): void {
  const player = findPlayer(map);
  if (!player) warn("no-player", "the map has no player, so the game starts on its first cell of ground");
  for (const { type, cell } of things) {
    if (type !== "player" || !player || cell === player.y * map.width + player.x) continue;
    warn(
      "several-players",
      `this player is ignored: the one at column ${player.x}, row ${player.y} comes last in the file`,
      cell,
    );
  }
  const has = (wanted: ElementType): boolean =>
    things.some(({ type }) => type === wanted) || neighbours.some(({ types }) => types.has(wanted));
  if (!has("duck")) warn("no-duck", "there is no duck, so no egg will be laid");
  if (!has("incubator")) warn("no-incubator", "there is no incubator, so no egg can hatch");
}

function staysOn(place: Place, to: Passage["to"]): boolean {
  return to.map === undefined || sameName(place.name, to.map);
}

function checkPassages(place: Place, neighbours: readonly Neighbour[], canLookUp: boolean, warn: Warn): void {
  const byKey = new Map(neighbours.map((neighbour) => [neighbour.key, neighbour]));
  for (const [cell, to] of place.passages) {
    const nowhere = (cause: string, hint?: string): void =>
      warn("passage-leads-nowhere", `this passage ${cause}`, cell, hint);
    const target = to && (staysOn(place, to) ? place : byKey.get(nameKey(to.map as string)));
    const name = printable(to?.map ?? "this map");
    if (!to) nowhere("has no target", 'give it one under "passages" in gridcade.json');
    else if (target instanceof Place ? arrivalAt(target, to) === undefined : target?.deadEnds.has(to))
      nowhere(`leads to column ${to.x}, row ${to.y} of ${name}, where no one can stand`);
    else if (!target && 1 + neighbours.length === MOST_MAPS)
      nowhere(`leads past the limit of ${MOST_MAPS} linked maps`);
    else if (!target && canLookUp)
      nowhere(`leads to ${name}, which is missing or damaged`, "linked maps sit in one folder");
  }
  for (const { x, y } of place.map.meta.passages ?? []) {
    if (x < place.map.width && place.passages.has(y * place.map.width + x)) continue;
    warn("stray-passage-target", `gridcade.json gives a target for column ${x}, row ${y}, where there is no passage`);
  }
}

function checkReach(place: Place, neighbours: readonly Neighbour[], warn: Warn): Reach {
  const exitOf = (cell: number): number | undefined => {
    const to = place.passages.get(cell);
    return to && staysOn(place, to) ? arrivalAt(place, to) : undefined;
  };
  const player = findPlayer(place.map);
  const starts = [
    ...(player ? [player.y * place.map.width + player.x] : []),
    ...neighbours.flatMap(({ arrivals }) => [...arrivals]),
  ];
  const reach = new Reach(place, starts, exitOf);
  if (starts.length === 0) return reach;

  const ducks = place.things.filter(({ type }) => type === "duck").map(({ cell }) => cell);
  const lays = reach.canLayInReach(ducks);
  const lonely = new Set(ducks.filter((_, index) => !lays[index]));
  for (const { type, cell } of place.things) {
    const reached = type === "player" || (type === "duck" ? !lonely.has(cell) : reach.touches(cell));
    if (!reached) warn("unreachable", `no way of travel reaches this ${type === "ufo" ? "UFO" : type}`, cell);
  }
  return reach;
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
