import { type Choice, type Command, distance, forecastUnderWay, least, luckOf, type SeatView } from "../rules/index.js";

/** In hearts: what a bad die loses on a thing. */
const STAKES: Readonly<Record<string, number>> = { shrine: 4, cage: 4, chest: 2, pit: 4, boulder: 4, gas: 4, snare: 3 };

/** The motley flock; and each relic in turn. */
export function answer(choice: Choice, floor: number): Command[] {
  if (choice.of === "flock") return [{ type: "muster", flock: "motley" }];
  const offer = choice.offers[floor % choice.offers.length];
  return offer ? [{ type: "take", relic: offer.relic }] : [];
}

/** Uses a relic on a bad die that is to be taken within so many ticks, if `stake` hearts or more hang on it. */
export function findBend(view: SeatView, ticks: number, stake: number): Command[] {
  const { relics, dice } = view;
  const risk = relics && forecastUnderWay(view);
  if (!risk || risk.ticks > ticks) return [];
  const { charges, banked } = relics;
  const isBad = (die: number): boolean => luckOf(die + risk.knack) === "bad";
  // The bank holds one die, so a bad one is burnt at the first chance.
  if (risk.on === "mushroom") return banked === undefined ? [] : [{ type: "unbank" }];
  const harm = view.monsters.find((monster) => distance(monster, risk) === 0)?.harm ?? STAKES[risk.on] ?? 0;
  if (risk.luck !== "bad" || harm < stake) return [];
  if (banked !== undefined && !isBad(banked)) return [{ type: "unbank" }];
  if (charges.bank > 0 && banked === undefined && !isBad(dice[1] ?? 0)) return [{ type: "bank" }];
  if (charges.reroll > 0) return [{ type: "reroll" }];
  // The further back the bad die goes, the likelier it is to miss this fight.
  const place = least([4, 3, 2, 1], (each) => -(dice[each] ?? 0) - each) as number;
  return charges.swap > 0 && !isBad(dice[place] ?? 0) ? [{ type: "swap", place }] : [];
}
