import { type Arrival, kindOf, type Monster } from "@gridcade/game-tower-defense/rules";

export type Sort = Pick<Monster, "kind" | "rank">;

/** Monsters that are all alike. */
export interface Squad extends Sort, Pick<Monster, "toughness"> {
  count: number;
}

const rosters = new WeakMap<readonly Arrival[], Squad[]>();

/** A wave's monsters, in the order that each sort first comes. A wave may hold a million, so it is counted once. */
export function rosterOf(wave: readonly Arrival[] | undefined): readonly Squad[] {
  if (!wave) return [];
  const known = rosters.get(wave);
  if (known) return known;
  const roster: Squad[] = [];
  for (const { id, rank = "plain", toughness = 1 } of wave) {
    const kind = kindOf(id);
    const squad = roster.find((other) => other.kind === kind && other.rank === rank);
    if (squad) squad.count++;
    else roster.push({ kind, rank, toughness, count: 1 });
  }
  rosters.set(wave, roster);
  return roster;
}

/** What a squad's card is about, and is remembered by. */
export function subjectOf({ kind, rank }: Sort): Sort["kind"] | "armoured" | "boss" {
  return rank === "plain" ? kind : rank;
}
