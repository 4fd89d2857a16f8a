import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { app } from "../app.js";
import { MODES, type Mode, REWARDS } from "../campaign.js";
import { Icon } from "../icons.js";
import { campaignStars, isUnlocked } from "../levels/level-scenario.js";
import { words } from "../words/index.js";

const ICONS: Record<Mode, string> = { normal: "icon-star", hard: "gear-crown", endless: "icon-wave" };
const HARD_STARS = REWARDS[2].stars;

/** What a level's card plays. It lasts while the player goes to a level and back. */
export const pickedMode = signal<Mode>("normal");

export function ModePicker(): JSX.Element {
  const t = words();
  function pick(mode: Mode): void {
    if (isUnlocked(mode)) pickedMode.value = mode;
    else app.notify(t.starsToGo(HARD_STARS - campaignStars(), t.rewards.hard.name));
  }
  return (
    <div class="mode-picker">
      <fieldset aria-label={t.mode}>
        {MODES.map((mode) => (
          <button
            key={mode}
            type="button"
            class="button"
            aria-pressed={mode === pickedMode.value}
            aria-disabled={!isUnlocked(mode)}
            onClick={() => pick(mode)}
          >
            <Icon name={isUnlocked(mode) ? ICONS[mode] : "icon-lock"} /> {t.modes[mode]}
          </button>
        ))}
      </fieldset>
      <p>{t.modesAbout[pickedMode.value]}</p>
    </div>
  );
}
