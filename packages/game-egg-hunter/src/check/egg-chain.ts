import { hatchingCells } from "../rules/ducks.js";
import { type Clutch, clutchOf } from "./laying.js";
import { type Layout, REACH, type Spot } from "./layout.js";
import { type Reach, type Zone, zonesFrom } from "./reach.js";

/** Past this many hours of hatching, a map is taken to be a slip. */
const MOST_HOURS = 4;

export interface ChainFault {
  readonly code: string;
  readonly message: string;
  readonly hint?: string;
  readonly at?: Spot;
  /** No play and no luck can meet the quota. */
  readonly sure: boolean;
}

/** An egg on a map, or a duck; and the zones in which the player can pick up its eggs. */
interface Source extends Spot, Clutch {
  readonly type: "egg" | "duck";
  readonly zones: readonly Zone[];
}

const sum = <Item>(items: readonly Item[], amount: (item: Item) => number): number =>
  items.reduce((total, item) => total + amount(item), 0);

/** The ducks of one range share its list of zones, which may be long. This and `meeting` go through each list once. */
function zonesOf(things: readonly Pick<Source, "zones">[]): Zone[] {
  return [...new Set(things.map(({ zones }) => zones))].flat();
}

/** Tells whether a list of zones has one of these. */
function meeting(others: ReadonlySet<Zone>): (zones: readonly Zone[]) => boolean {
  const known = new Map<readonly Zone[], boolean>();
  return (zones) => {
    if (!known.has(zones))
      known.set(
        zones,
        zones.some((zone) => others.has(zone)),
      );
    return known.get(zones) as boolean;
  };
}

/** The cells on which an incubator can put a new duck. */
export function roomToHatch({ layout, cell }: Spot): Spot[] {
  const isOpen = (beside: number): boolean => ((layout.cells[beside] as number) & REACH.duck) !== 0;
  return hatchingCells(layout, cell)
    .filter(isOpen)
    .map((beside) => ({ layout, cell: beside }));
}

export const NO_DUCK = { code: "no-duck", message: "there is no duck, so no egg will be laid" };
export const NO_INCUBATOR = { code: "no-incubator", message: "there is no incubator, so no egg can hatch" };
export const NO_ROOM = {
  code: "incubator-blocked",
  message: "no cell around this incubator can hold a duck, so no egg hatches in it",
  hint: "clear a cell beside it",
};

export function outOfReach(type: string): { code: string; message: string } {
  return { code: "unreachable", message: `no way of travel reaches this ${type === "ufo" ? "UFO" : type}` };
}

/**
 * Follows eggs from where they are laid to the quota: lay, fetch, bring, hatch, and the hatched ducks lay again. Gives
 * the link that fails, if one does. `reach` has been explored from the player's cell alone.
 */
export function followEggs(reach: Reach, quota: number): ChainFault | undefined {
  const incubators = reach.layouts.flatMap((layout) =>
    layout.incubators.map((cell) => ({ layout, cell, zones: reach.zonesAt({ layout, cell }) })),
  );
  const reached = incubators.filter(({ zones }) => zones.length > 0);
  const working = reached.filter((incubator) => roomToHatch(incubator).length > 0);
  if (incubators.length === 0) return { ...NO_INCUBATOR, sure: true };
  if (reached.length === 0) return { ...outOfReach("incubator"), at: incubators[0], sure: true };
  if (working.length === 0) return { ...NO_ROOM, at: reached[0], sure: true };

  const { sources, hatchlings } = sourcesOf(reach, quota);
  const homeward = zonesFrom(zonesOf(working), "previous");
  const leadsHome = meeting(homeward);
  const brought = sources.filter(({ most, zones }) => most > 0 && leadsHome(zones));

  // A hatched duck's eggs count if the player can fetch them after filling its incubator, and bring them to one.
  const carrying = zonesFrom(zonesOf(brought), "next");
  const filled = working.filter(({ zones }) => zones.some((zone) => carrying.has(zone)));
  const later = zonesFrom(
    filled.flatMap(({ zones }) => zones.filter((zone) => carrying.has(zone))),
    "next",
  );
  const isUseful = meeting(new Set([...later].filter((zone) => homeward.has(zone))));
  const broods = filled
    .filter((incubator) => roomToHatch(incubator).some((spot) => isUseful(reach.zonesInRangeOf(spot))))
    .map(({ layout }) => hatchlings.get(layout) as Clutch);

  const most = broods.some((brood) => brood.most > 0) ? Number.POSITIVE_INFINITY : sum(brought, ({ most }) => most);
  if (most < quota) return { ...causeOfShortage(sources, broods, homeward, most, quota), sure: true };

  const growth = broods.reduce((best, { usual }) => Math.max(best, usual), 0);
  const usual = sum(brought, ({ usual }) => usual) / Math.max(0, 1 - growth);
  if (usual < quota) {
    const message = `ducks lay so little that about ${Math.floor(usual)} will hatch, and the last quota is ${quota}`;
    return { code: "quota-unlikely", message, hint: "raise the lay chances, or lengthen ducks' lives", sure: false };
  }
  const hours = quota / sum(filled, ({ layout }) => 3600 / layout.timings.hatch);
  if (hours <= MOST_HOURS) return undefined;
  const message = `hatching the last quota of ${quota} takes at least ${Math.floor(hours)} hours`;
  return { code: "slow-hatching", message, hint: "shorten the hatch time, or lower the quota", sure: false };
}

/** What the maps start with; and for each map, what a duck lays that hatches on it before the game is won. */
function sourcesOf(reach: Reach, quota: number): { sources: Source[]; hatchlings: Map<Layout, Clutch> } {
  const sources: Source[] = [];
  const hatchlings = new Map<Layout, Clutch>();
  const lastId = sum(reach.layouts, ({ ducks }) => ducks.length) + quota - 1;
  let id = 0;
  for (const layout of reach.layouts) {
    let stranded = 0;
    for (const cell of layout.eggs) {
      const zones = reach.zonesAt({ layout, cell });
      if (zones.length === 0) stranded++;
      sources.push({ type: "egg", layout, cell, zones, most: 1, usual: 1 });
    }
    for (const cell of layout.ducks) {
      const zones = reach.zonesInRangeOf({ layout, cell });
      sources.push({ type: "duck", layout, cell, zones, ...clutchOf(layout, stranded, ++id) });
    }
    hatchlings.set(layout, clutchOf(layout, stranded, lastId));
  }
  return { sources, hatchlings };
}

function causeOfShortage(
  sources: readonly Source[],
  broods: readonly Clutch[],
  homeward: ReadonlySet<Zone>,
  most: number,
  quota: number,
): Omit<ChainFault, "sure"> {
  if (sources.length === 0) return NO_DUCK;
  const shortage = `at most ${most} ${most === 1 ? "egg" : "eggs"} can be hatched, and the last quota is ${quota}`;
  const wouldHelp = (lost: readonly Source[]): boolean =>
    lost.length > 0 && (most === 0 || most + sum(lost, (source) => source.most) >= quota);
  const laying = sources.filter((source) => source.most > 0);

  const leadsHome = meeting(homeward);
  const beyond = laying.filter(({ zones }) => zones.length > 0 && !leadsHome(zones));
  if (wouldHelp(beyond)) {
    const toward = zonesFrom(zonesOf(beyond), "previous");
    return {
      code: "no-way-back",
      message: "this passage leads one way, and no egg from beyond it can be carried to an incubator",
      hint: "add a passage back, or an incubator on the far side",
      at: [...homeward].flatMap(({ exits }) => exits).find(({ to }) => toward.has(to) && !homeward.has(to)),
    };
  }

  const barren = sources.find(({ obstacle, zones }) => obstacle && zones.length > 0);
  if (barren) {
    const message = `ducks never lay, as ${barren.obstacle}${most > 0 ? `: ${shortage}` : ""}`;
    return { code: "ducks-never-lay", message, hint: "change the map's timings, or place more eggs", at: barren };
  }

  const unreached = sources.filter(({ zones }) => zones.length === 0);
  if (wouldHelp(unreached)) {
    const lost = unreached.find(({ type }) => type === "duck") ?? (unreached[0] as Source);
    return { ...outOfReach(lost.type), at: lost };
  }

  const obstacle = broods[0]?.obstacle;
  const hatched = obstacle ? `never lay, as ${obstacle}` : "lay only where their eggs cannot be fetched";
  return {
    code: "too-few-eggs",
    message: `${shortage}: ducks that hatch ${hatched}`,
    hint: "place more eggs, or lower the quota",
  };
}
