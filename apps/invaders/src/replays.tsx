import { invaders, multiplierOf, ownNumbersFor, type State } from "@gridcade/game-invaders/rules";
import { defineReplays } from "@gridcade/game-kit";
import { app } from "./app.js";
import { Icon } from "./icon.js";
import { createPicture } from "./picture.js";
import { stage } from "./stage.js";
import { words } from "./words/index.js";

export const replays = defineReplays(app, {
  game: invaders,
  view: stage.scene<State>("replay"),
  picture: () => createPicture(),
  numbers: (numbers) => [numbers, ownNumbersFor(numbers)],
  summary: ({ score, lives, beams, arcade, numbers }) => (
    <>
      <span title={words().score}>{app.languages.formatNumber(score)}</span>
      {arcade && numbers.arcade && <span title={words().combo}>×{multiplierOf(arcade, numbers.arcade)}</span>}
      <Icon name="icon-life" /> {lives}
      <Icon name="icon-beam" /> {beams}
    </>
  ),
});

export const openReplay = ([file]: File[]): void => void (file && replays.open(file));
