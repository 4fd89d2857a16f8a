import { Dialog, IconButton, OpenFileButton } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app } from "../app.js";
import { openReplay, replays } from "../replays.js";
import { isDaily } from "../saves.js";
import { highScores } from "../scores.js";
import { words } from "../words/index.js";

export function ScoreTable({ onClose }: { onClose: () => void }): JSX.Element {
  const t = words();
  const scores = highScores.value;
  const watch = (score: number, replay: string) => () => replays.open(new File([replay], `invaders-${score}`));
  return (
    <Dialog title={t.highScores} onClose={onClose}>
      {scores.length === 0 && <p>{t.noScores}</p>}
      <ol class="scores">
        {scores.map(({ id, score, at, seed, replay }, index) => (
          <li key={id}>
            <span>{index + 1}</span>
            <b>{app.languages.formatNumber(score)}</b>
            <small>
              {new Date(at).toLocaleDateString(app.languages.current.value, { dateStyle: "medium" })}
              {isDaily(seed) && <i>{t.daily}</i>}
            </small>
            <IconButton glyph="play" label={app.words().watchReplay} onClick={watch(score, replay)} />
          </li>
        ))}
      </ol>
      <OpenFileButton label={t.openReplay} onFiles={openReplay} />
    </Dialog>
  );
}
