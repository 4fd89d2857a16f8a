import { type Command, invaders, type Numbers } from "@gridcade/game-invaders/rules";
import { Dialog, dayOf, IconButton, OpenFileButton } from "@gridcade/game-kit";
import { parseReplay, type Replay } from "@gridcade/render-loop";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { app } from "../app.js";
import { links, titleOf } from "../links.js";
import type { Mode } from "../modes.js";
import { openReplay, replays } from "../replays.js";
import { type HighScore, highScores } from "../scores.js";
import { words } from "../words/index.js";

function Row({ entry: { score, at, seed, replay: text }, rank }: { entry: HighScore; rank: number }): JSX.Element {
  const t = app.words();
  const replay: Replay<Command, Numbers> | undefined = useMemo(() => parseReplay(text, invaders).replay, [text]);
  const watch = (): void => void replays.open(new File([text], `invaders-${score}`));
  return (
    <li>
      <span>{rank}</span>
      <b>{app.languages.formatNumber(score)}</b>
      <small>
        {new Date(at).toLocaleDateString(app.languages.current.value, { dateStyle: "medium" })}
        {dayOf(seed) && <i>{t.daily}</i>}
      </small>
      <IconButton glyph="play" label={t.watchReplay} onClick={watch} />
      {replay && <links.ShareButton small title={titleOf(replay.setup, seed)} session={{ replay: () => replay }} />}
    </li>
  );
}

export function ScoreTable({ mode, onClose }: { mode: Mode; onClose: () => void }): JSX.Element {
  const t = words();
  const scores = highScores[mode].value;
  return (
    <Dialog title={`${t.highScores} · ${t.modes[mode]}`} onClose={onClose}>
      {scores.length === 0 && <p>{t.noScores}</p>}
      <ol class="scores">
        {scores.map((entry, index) => (
          <Row key={entry.id} entry={entry} rank={index + 1} />
        ))}
      </ol>
      <OpenFileButton label={t.openReplay} onFiles={openReplay} />
    </Dialog>
  );
}
