import { defineReplays, Icon } from "@gridcade/app-shell";
import { eggHunter, NUMBERS } from "@gridcade/game-egg-hunter/rules";
import { atlasesOf, mountStage } from "./stage.js";
import { words } from "./words/index.js";

export const replays = defineReplays({
  game: eggHunter,
  mount(canvas) {
    const stage = mountStage(canvas);
    return { ...stage, onStart: (state) => stage.view.load({ atlases: atlasesOf(state) }) };
  },
  numbers: ({ numbers }) => [numbers, NUMBERS],
  options: ({ snapshot }) => [snapshot !== undefined && words().replayFromSave],
  summary: ({ player, hatched }) => (
    <>
      <Icon name="icon-basket" /> {player.eggs}
      <Icon name="icon-medal" /> {hatched}
    </>
  ),
});
