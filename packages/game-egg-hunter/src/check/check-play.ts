import { printable } from "@gridcade/diagnostics";
import { findPlayer } from "@gridcade/eggmap";
import { cellAt } from "@gridcade/grid-collision";
import { MOST_MAPS, NUMBERS } from "../rules/numbers.js";
import { ALL_WAYS, nextCell } from "../rules/steps.js";
import { Place } from "../rules/world.js";
import { type ChainFault, followEggs, NO_DUCK, NO_INCUBATOR, NO_ROOM, outOfReach, roomToHatch } from "./egg-chain.js";
import { countThings, type Layout, layoutOf, MOST_THINGS, REACH, USABLE } from "./layout.js";
import { mapLinked, nameKey, type OpenMap } from "./linked-maps.js";
import { Reach } from "./reach.js";

export interface LookUps {
  /** Another map of the same folder, by its file name. Without it, passages to other maps are not checked. */
  readonly readMap?: (name: string) => Uint8Array | undefined;
}

export interface Finding {
  readonly code: string;
  readonly message: string;
  readonly cell?: number;
  readonly hint?: string;
}

export interface PlayReport {
  /** Why the map cannot be won, if that is sure. It is not among the findings. */
  readonly proof?: Finding;
  readonly findings: readonly Finding[];
  /** The `REACH` bits of each cell. */
  survey(): Uint8Array;
}

/** How a game that starts on this map would go, through all the maps that it leads to. */
export function checkPlay(file: OpenMap, place: Place, { readMap }: LookUps): PlayReport {
  const home = layoutOf(place);
  const linked = readMap ? layOutLinked(file, readMap) : [];
  const keys = new Set(linked.map(({ name }) => nameKey(name)));
  const reach = new Reach([home, ...linked.flatMap(({ layout }) => layout ?? [])]);

  const player = findPlayer(place.map);
  const start = player && player.y * place.map.width + player.x;
  if (start !== undefined) reach.explore({ layout: home, cell: start });
  // A map that was not looked at may hold whatever the others lack.
  const allKnown = reach.layouts.every((layout) => layout.links.every((map) => reach.targetOf(layout, { map })));
  const quota = (place.map.meta.quotas ?? NUMBERS.quotas).at(-1) as number;
  const fault = start !== undefined && allKnown ? followEggs(reach, quota) : undefined;

  const stuck = start !== undefined && !canLeave(home, start);
  const badStart = start === undefined ? undefined : checkStart(place, start, stuck && fault?.sure === true);
  const cause = stuck && fault?.sure ? badStart : fault && findingOf(fault, home);
  const lacks = (things: "ducks" | "incubators"): boolean =>
    linked.every(({ layout }) => layout) && reach.layouts.every((layout) => layout[things].length === 0);
  const findings = [
    ...checkPlayers(place, start),
    ...(badStart ? [badStart] : []),
    ...(lacks("ducks") ? [NO_DUCK] : []),
    ...(lacks("incubators") ? [NO_INCUBATOR] : []),
    ...checkLives(home),
    ...checkPassages(place, reach, (name) => {
      if (keys.has(nameKey(name))) return undefined;
      if (1 + linked.length === MOST_MAPS) return { message: `leads past the limit of ${MOST_MAPS} linked maps` };
      const message = `leads to ${printable(name)}, which is missing or damaged`;
      return readMap && { message, hint: "linked maps sit in one folder" };
    }),
    ...(stuck && badStart ? [] : checkReach(place, reach)),
    ...home.incubators.flatMap((cell) => (roomToHatch({ layout: home, cell }).length > 0 ? [] : { ...NO_ROOM, cell })),
  ].filter(({ code, cell }: Finding) => code !== cause?.code || cell !== cause.cell);

  const survey = (): Uint8Array => reach.survey(home);
  return fault?.sure
    ? { proof: cause, findings, survey }
    : { findings: cause ? [cause, ...findings] : findings, survey };
}

/** The linked maps share one limit on things, and those past it are taken on trust. */
function layOutLinked(file: OpenMap, readMap: NonNullable<LookUps["readMap"]>): { name: string; layout?: Layout }[] {
  let room = MOST_THINGS;
  return mapLinked(file, readMap, ({ name, map }) => {
    // A passage's target may open a zone on each of its four sides.
    const size = countThings(map) + 4 * (map.meta.passages?.length ?? 0);
    if (size > room) return { name };
    room -= size;
    return { name, layout: layoutOf(new Place(name, map, NUMBERS)) };
  });
}

function findingOf({ code, message, hint, at }: ChainFault, home: Layout): Finding {
  if (!at || at.layout === home) return { code, message, hint, cell: at?.cell };
  const { x, y } = cellAt(at.layout.shape, at.cell);
  return { code, message: `in ${printable(at.layout.name)}, at column ${x}, row ${y}: ${message}`, hint };
}

function checkPlayers({ shape, things }: Place, start: number | undefined): Finding[] {
  if (start === undefined)
    return [{ code: "no-player", message: "the map has no player, so the game starts on its first cell of ground" }];
  const { x, y } = cellAt(shape, start);
  const message = `this player is ignored: the one at column ${x}, row ${y} comes last in the file`;
  return things
    .filter(({ type, cell }) => type === "player" && cell !== start)
    .map(({ cell }) => ({ code: "several-players", message, cell }));
}

function checkStart({ shape, bare }: Place, cell: number, hopeless: boolean): Finding | undefined {
  const { x, y } = cellAt(shape, cell);
  const { outcome } = bare.foot.move(x, y, 0, 0);
  if (outcome === "moved") {
    const message = "the player cannot take a step from the start";
    return hopeless ? { code: "player-shut-in", message, cell, hint: "move the player, or open a way" } : undefined;
  }
  const where = outcome === "met" ? "on something that blocks the way" : "in the sea, with no ground underfoot";
  const hint = "move the player, or paint open ground there";
  return { code: "player-off-ground", message: `the player starts ${where}`, cell, hint };
}

function canLeave(layout: Layout, cell: number): boolean {
  const ways = REACH.foot | USABLE.boat | USABLE.train | USABLE.ufo | USABLE.passage;
  const around = ALL_WAYS.map((way) => nextCell(layout, cell, way));
  return around.some((beside) => beside !== cell && (layout.cells[beside] as number) & ways);
}

function checkLives({ timings: { duckShortestLife: shortest, duckLongestLife: longest } }: Layout): Finding[] {
  if (shortest <= longest) return [];
  const message = `a duck's shortest life, ${shortest} s, is over its longest, ${longest} s, so all live ${shortest} s`;
  return [{ code: "lives-reversed", message, hint: "set duckShortestLife to no more than duckLongestLife" }];
}

function checkPassages(
  { map, passages }: Place,
  reach: Reach,
  whyUnread: (name: string) => Pick<Finding, "message" | "hint"> | undefined,
): Finding[] {
  const home = reach.layouts[0] as Layout;
  const findings: Finding[] = [];
  for (const [cell, to] of passages) {
    let fault: ReturnType<typeof whyUnread>;
    if (!to) fault = { message: "has no target", hint: 'give it one under "passages" in gridcade.json' };
    else if (!reach.targetOf(home, to)) fault = whyUnread(to.map as string);
    else if (reach.arrivalsOf(home, to).length === 0) {
      const name = printable(to.map ?? "this map");
      fault = { message: `leads to column ${to.x}, row ${to.y} of ${name}, where no one can stand` };
    }
    if (fault)
      findings.push({ code: "passage-leads-nowhere", ...fault, message: `this passage ${fault.message}`, cell });
  }
  for (const { x, y } of map.meta.passages ?? []) {
    if (x < map.width && passages.has(y * map.width + x)) continue;
    const message = `gridcade.json gives a target for column ${x}, row ${y}, where there is no passage`;
    findings.push({ code: "stray-passage-target", message });
  }
  return findings;
}

/** A game may start on a linked map, so wherever their passages come out on this one counts as reached. */
function checkReach({ things }: Place, reach: Reach): Finding[] {
  const [layout, ...others] = reach.layouts as [Layout, ...Layout[]];
  for (const other of others) {
    for (const to of other.passages.values())
      for (const arrival of reach.arrivalsOf(other, to)) if (arrival.layout === layout) reach.explore(arrival);
  }
  if (reach.zones.length === 0) return [];
  return things.flatMap(({ type, cell }) => {
    const zones = type === "duck" ? reach.zonesInRangeOf({ layout, cell }) : reach.zonesAt({ layout, cell });
    return type === "player" || zones.length > 0 ? [] : { ...outOfReach(type), cell };
  });
}
