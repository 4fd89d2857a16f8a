import { Dialog, formatNumber, IconButton, language, OpenFileButton, shellWords } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { type HighScore, isOfADay } from "../progress.js";
import { openReplay } from "../replays.js";
import { words } from "../words/index.js";

export function ScoreTable({ scores, onClose }: { scores: HighScore[]; onClose: () => void }): JSX.Element {
  const t = words();
  const watch = ({ score, replay }: HighScore): Promise<void> => openReplay([new File([replay], `invaders-${score}`)]);
  return (
    <Dialog title={t.highScores} onClose={onClose}>
      {scores.length === 0 && <p>{t.noScores}</p>}
      <ol class="scores">
        {scores.map((entry, index) => (
          <li key={entry.id}>
            <span>{index + 1}</span>
            <b>{formatNumber(entry.score)}</b>
            <small>
              {new Date(entry.at).toLocaleDateString(language.value, { dateStyle: "medium" })}
              {isOfADay(entry) && <i>{t.daily}</i>}
            </small>
            <IconButton glyph="play" label={shellWords().watchReplay} onClick={() => watch(entry)} />
          </li>
        ))}
      </ol>
      <OpenFileButton label={t.openReplay} onFiles={openReplay} />
    </Dialog>
  );
}
