import { decodeEggMapAsync, type EggMap, type Passage } from "@gridcade/eggmap";
import { footingAt, sameName } from "@gridcade/game-egg-hunter/rules";
import { type Cell, indexOf, onMap, type Size } from "../map/model/area.js";
import { type MapFile, passagesOf } from "../passages/incoming.js";

type File = MapFile & { readonly formerNames: readonly string[] };

export interface MapNode<Of extends File = File> {
  readonly file: Of;
  /** None if it cannot be read. */
  readonly size?: Size;
}

type LinkState = "two-way" | "one-way" | "no-target" | "no-map" | "unreadable" | "off-map" | "no-footing";

export interface Link<Of extends File = File> {
  readonly from: MapNode<Of>;
  readonly cell: Cell;
  readonly to?: Passage["to"];
  readonly target?: MapNode<Of>;
  readonly state: LinkState;
}

/** Maps that passages join, each soon after one that it is joined to. Broken links come first. */
export interface Group<Of extends File = File> {
  readonly maps: readonly MapNode<Of>[];
  readonly links: readonly Link<Of>[];
}

export const isBroken = ({ state }: Pick<Link, "state">): boolean => state !== "two-way" && state !== "one-way";

/** In steps. Within one map, a passage is the way back if both its ends are this near. */
const NEAR = 2;
const AROUND = [
  [0, 0],
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, -1],
] as const;
const distance = (a: Cell, b: Cell): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

function passageCells({ layers, elements, width }: EggMap): Cell[] {
  const cells = new Set<number>();
  const isPassage = elements.map(({ type }) => type === "passage");
  for (const layer of isPassage.includes(true) ? layers : []) {
    for (let cell = 0; cell < layer.length; cell++) {
      const element = layer[cell] as number;
      if (element >= 0 && isPassage[element]) cells.add(cell);
    }
  }
  return Array.from(cells, (cell) => ({ x: cell % width, y: Math.floor(cell / width) }));
}

function faultAt(map: EggMap, { x, y }: Cell): LinkState | undefined {
  if (indexOf(map, x, y) < 0) return "off-map";
  // The game puts the player beside an exit that is taken.
  const spots = AROUND.map(([byX, byY]) => onMap(map, x + byX, y + byY, true) as Cell);
  return spots.some((spot) => footingAt(map, spot.x, spot.y) === "ground") ? undefined : "no-footing";
}

/** Every map's passages, by the maps that they join. Maps are read one at a time, and none is kept. */
export async function groupsOf<Of extends File>(files: readonly Of[]): Promise<Group<Of>[]> {
  // As the game does: a map looks on its own shelf first.
  const find = (from: Of, { map }: Passage["to"]): Of | undefined => {
    const named = map === undefined ? [from] : files.filter(({ name }) => sameName(name, map));
    return named.find(({ shelf }) => shelf === from.shelf) ?? named[0];
  };
  const exits = new Map(files.map((file) => [file, [] as Passage["to"][]]));
  for (const file of files) for (const { to } of await passagesOf(file)) exits.get(find(file, to) as Of)?.push(to);

  const nodes = new Map<Of, MapNode<Of>>();
  const faults = new Map<Of, Map<Passage["to"], LinkState | undefined>>();
  const found: Pick<Link<Of>, "from" | "cell" | "to">[] = [];
  for (const file of files) {
    const map = file.bytes && (await decodeEggMapAsync(file.bytes)).map;
    const from = { file, size: map && { width: map.width, height: map.height } };
    nodes.set(file, from);
    if (!map) continue;
    faults.set(file, new Map(exits.get(file)?.map((to) => [to, faultAt(map, to)])));
    const targets = new Map((await passagesOf(file)).map(({ x, y, to }) => [indexOf(map, x, y), to]));
    for (const cell of passageCells(map)) found.push({ from, cell, to: targets.get(indexOf(map, cell.x, cell.y)) });
  }

  const ends = found.map((link) => {
    const target = link.to && nodes.get(find(link.from.file, link.to) as Of);
    const missing = !link.to ? "no-target" : !target ? "no-map" : !target.size ? "unreadable" : undefined;
    return { ...link, target, fault: missing ?? faults.get(target?.file as Of)?.get(link.to as Passage["to"]) };
  });
  const sound = new Map(
    [...nodes.values()].map((node) => [node, ends.filter((end) => end.from === node && !end.fault)]),
  );
  const links = ends.map(({ fault, ...link }): Link<Of> => {
    const { from, cell, to, target } = link;
    if (fault || !to || !target) return { ...link, state: fault ?? "no-target" };
    const leadsBack = (other: (typeof ends)[number]): boolean =>
      target === from
        ? other.target === from &&
          other.cell !== cell &&
          distance(other.cell, to) <= NEAR &&
          distance(other.to as Cell, cell) <= NEAR
        : // A game that starts on a copy comes back to it by the original's name.
          other.target === from || from.file.formerNames.some((name) => sameName(name, other.to?.map ?? ""));
    return { ...link, state: sound.get(target)?.some(leadsBack) ? "two-way" : "one-way" };
  });
  return grouped([...nodes.values()], links);
}

function grouped<Of extends File>(nodes: readonly MapNode<Of>[], links: readonly Link<Of>[]): Group<Of>[] {
  const joined = new Map(nodes.map((node) => [node, new Set<MapNode<Of>>()]));
  for (const { from, target = from } of links) {
    joined.get(from)?.add(target);
    joined.get(target)?.add(from);
  }
  const groups: Group<Of>[] = [];
  for (const first of nodes) {
    if (groups.some(({ maps }) => maps.includes(first))) continue;
    const maps = new Set([first]);
    for (const node of maps) for (const other of joined.get(node) ?? []) maps.add(other);
    const own = links.filter(({ from }) => maps.has(from));
    groups.push({ maps: [...maps], links: own.toSorted((a, b) => Number(isBroken(b)) - Number(isBroken(a))) });
  }
  // Those with no passage at all are shown together, last.
  const alone = groups.flatMap(({ maps, links: own }) => (own.length === 0 ? maps : []));
  return [
    ...groups.filter((group) => group.links.length > 0),
    ...(alone.length > 0 ? [{ maps: alone, links: [] }] : []),
  ];
}
