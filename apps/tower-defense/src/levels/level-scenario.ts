import { setupFor } from "@gridcade/game-tower-defense/rules";
import type { Level } from "@gridcade/tdl-parser";
import { inMode, type Mode, rewardsFor, spellsFor } from "../campaign.js";
import type { Scenario } from "../play/scenario.js";
import { results } from "../progress.js";
import { words } from "../words/index.js";
import { catalog, type LevelEntry } from "./catalog.js";
import { levelTitle, shippedTitle } from "./level-title.js";

/** One of the game's own levels, and not a player's, whether opened or copied into the folder. */
export function isInCampaign({ shelf, name }: LevelEntry): boolean {
  return shelf === "levels" && shippedTitle(name) !== undefined;
}

export function starsOn({ resultId }: LevelEntry, mode: Mode): number {
  return results.value.get(inMode(resultId, mode))?.stars ?? 0;
}

export function campaignStars(mode: Mode = "normal"): number {
  return catalog.all.value.filter(isInCampaign).reduce((sum, entry) => sum + starsOn(entry, mode), 0);
}

export function isUnlocked(mode: Mode): boolean {
  return mode !== "hard" || rewardsFor(campaignStars()).includes(mode);
}

export function levelScenario(entry: LevelEntry, level: Level, mode: Mode): Scenario {
  const title = levelTitle(entry.name);
  // Unless its player asks for another mode, a level that is not ours plays just as its file says.
  const hasSpells = mode !== "normal" || isInCampaign(entry);
  return {
    title: mode === "normal" ? title : `${title} · ${words().modes[mode]}`,
    fileName: entry.name.replace(/^.*\/|\.tdl$/gi, ""),
    slot: inMode(entry.slot, mode),
    fingerprint: entry.fingerprint,
    resultId: inMode(entry.resultId, mode),
    musicPath: level.musicPath,
    setup: () =>
      setupFor(level, {
        spells: hasSpells ? spellsFor(campaignStars()) : [],
        hard: mode === "hard",
        endless: mode === "endless",
      }),
    source: { from: "file", entry, mode },
  };
}
