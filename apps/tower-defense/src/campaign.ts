import { SPELLS, type Spell } from "@gridcade/game-tower-defense/rules";

/** The stars of the game's own levels that each reward takes, in order. */
export const REWARDS = [
  { reward: "meteor", stars: 3 },
  { reward: "frost", stars: 8 },
  { reward: "hard", stars: 14 },
] as const;
export type Reward = (typeof REWARDS)[number]["reward"];

export const REWARD_ICONS: Record<Reward, string> = { meteor: "icon-meteor", frost: "icon-frost", hard: "gear-crown" };

export const MODES = ["normal", "hard", "endless"] as const;
export type Mode = (typeof MODES)[number];

export function rewardsFor(stars: number): Reward[] {
  return REWARDS.filter((step) => stars >= step.stars).map(({ reward }) => reward);
}

export function nextReward(stars: number): (typeof REWARDS)[number] | undefined {
  return REWARDS.find((step) => stars < step.stars);
}

export function spellsFor(stars: number): Spell[] {
  return SPELLS.filter((spell) => rewardsFor(stars).includes(spell));
}

/** A level's slot or result in a mode. The normal one has the level's own, which is what older versions stored. */
export function inMode(id: string, mode: Mode): string {
  return mode === "normal" ? id : `${id}/${mode}`;
}
