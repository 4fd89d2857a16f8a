import { defineReplays } from "@gridcade/game-kit";
import { comparedNumbers, type State, starsOf, towerDefense } from "@gridcade/game-tower-defense/rules";
import { createScene } from "@gridcade/game-tower-defense/view";
import { app, formatNumber, stage } from "./app.js";
import { Icon, Stars } from "./icons.js";
import { pictureOf } from "./picture.js";
import { waveCountOf } from "./wave-count.js";
import { words } from "./words/index.js";

export const replays = defineReplays(app, {
  game: towerDefense,
  view: stage.scene<State>("replay"),
  picture: () => pictureOf(createScene()),
  numbers: comparedNumbers,
  summary(state) {
    const t = words();
    const { lives, gold, outcome } = state;
    return (
      <>
        <Icon name="icon-heart" /> {formatNumber(lives)}
        <Icon name="icon-coin" /> {formatNumber(gold)}
        <Icon name="icon-wave" /> {waveCountOf(state)}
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
