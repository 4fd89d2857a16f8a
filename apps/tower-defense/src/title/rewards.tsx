import type { JSX } from "preact";
import { nextReward, REWARD_ICONS, REWARDS } from "../campaign.js";
import { Icon } from "../icons.js";
import { words } from "../words/index.js";

/** What stars buy, and how far off the next reward is. */
export function Rewards({ stars }: { stars: number }): JSX.Element {
  const t = words();
  const next = nextReward(stars);
  return (
    <ol class="rewards" aria-label={t.rewardsHeading}>
      {REWARDS.map((step) => (
        <li key={step.reward} class={stars >= step.stars ? "earned" : step === next ? "next" : ""}>
          <Icon name={REWARD_ICONS[step.reward]} class="emblem" />
          <b>{t.rewards[step.reward].name}</b>
          <span class="cost">
            {stars >= step.stars ? (
              t.unlocked
            ) : (
              <>
                <Icon name="icon-lock" /> {stars} / {step.stars} <Icon name="icon-star" />
                <span class="spoken">{t.starsToGo(step.stars - stars, t.rewards[step.reward].name)}</span>
              </>
            )}
          </span>
          <small>{t.rewards[step.reward].about}</small>
          {step === next && <progress aria-hidden="true" value={stars} max={step.stars} />}
        </li>
      ))}
    </ol>
  );
}
