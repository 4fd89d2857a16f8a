import { defineReplays, formatNumber, Icon } from "@gridcade/app-shell";
import { NUMBERS, starsOf, towerDefense } from "@gridcade/game-tower-defense/rules";
import { mountStage } from "./stage.js";
import { Stars } from "./stars.js";
import { words } from "./words/index.js";

export const replays = defineReplays({
  game: towerDefense,
  mount: mountStage,
  numbers: ({ numbers }) => [numbers, NUMBERS],
  summary(state) {
    const t = words();
    const { lives, gold, waves, world, outcome } = state;
    return (
      <>
        <Icon name="icon-heart" /> {formatNumber(lives)}
        <Icon name="icon-coin" /> {formatNumber(gold)}
        <Icon name="icon-wave" /> {waves.started}/{world.level.waves.length}
        {outcome !== "playing" && (
          <span class="verdict" role="status">
            {outcome === "won" ? t.victory : t.defeat}
            {outcome === "won" && <Stars count={starsOf(state)} />}
          </span>
        )}
      </>
    );
  },
});
