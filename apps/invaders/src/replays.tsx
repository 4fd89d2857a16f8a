import { defineReplays, formatNumber, Icon, problems } from "@gridcade/app-shell";
import { invaders, NUMBERS } from "@gridcade/game-invaders/rules";
import { mountStage } from "./stage.js";
import { words } from "./words/index.js";

export const replays = defineReplays({
  game: invaders,
  mount: mountStage,
  numbers: (numbers) => [numbers, NUMBERS],
  summary: ({ score, lives, beams }) => (
    <>
      <span title={words().score}>{formatNumber(score)}</span>
      <Icon name="icon-life" /> {lives}
      <Icon name="icon-beam" /> {beams}
    </>
  ),
});

export async function openReplay([file]: File[]): Promise<void> {
  const fault = file && (await replays.open(file));
  problems.value = fault ? [fault] : [];
}
