import type { JSX } from "preact";
import { nextReward, REWARD_ICONS, rewardsFor } from "../../campaign.js";
import { Icon } from "../../icons.js";
import { campaignStars } from "../../levels/level-scenario.js";
import { words } from "../../words/index.js";

/** What a win has unlocked, or else how far off the next reward is. */
export function CampaignNews({ starsBefore }: { starsBefore: number }): JSX.Element | null {
  const t = words();
  const stars = campaignStars();
  const [gained] = rewardsFor(stars).slice(rewardsFor(starsBefore).length);
  const next = nextReward(stars);
  if (!gained) return next ? <p>{t.starsToGo(next.stars - stars, t.rewards[next.reward].name)}</p> : null;
  return (
    <p class="unlock">
      <Icon name={REWARD_ICONS[gained]} />
      <span>
        <b>{t.justUnlocked(t.rewards[gained].name)}</b> {t.rewards[gained].about}
      </span>
    </p>
  );
}
