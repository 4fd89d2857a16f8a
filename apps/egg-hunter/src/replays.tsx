import { eggHunter, NUMBERS, type State } from "@gridcade/game-egg-hunter/rules";
import { defineReplays } from "@gridcade/game-kit";
import { app } from "./app.js";
import { Icon } from "./icons.js";
import { pictureOn, stage } from "./stage.js";
import { words } from "./words/index.js";

export const replays = defineReplays(app, {
  game: eggHunter,
  view: stage.scene<State>("replay"),
  picture: ({ view, state }) => pictureOn(view, state),
  numbers: ({ numbers }) => [numbers, NUMBERS],
  caveats: ({ snapshot }) => [snapshot !== undefined && words().replayFromSave],
  summary: ({ player, hatched }) => (
    <>
      <Icon name="icon-basket" /> {player.eggs}
      <Icon name="icon-medal" /> {hatched}
    </>
  ),
});
