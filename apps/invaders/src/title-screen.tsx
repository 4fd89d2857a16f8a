import {
  Dialog,
  formatNumber,
  Glyph,
  HomeNav,
  Icon,
  IconButton,
  keyLabel,
  language,
  OpenFileButton,
  shellWords,
} from "@gridcade/app-shell";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Cabinet } from "./cabinet.js";
import { type HighScore, highScores, isOfADay, seedOfTheDay } from "./high-scores.js";
import { bindings, KEYS } from "./keys.js";
import { openReplay } from "./replays.js";
import { words } from "./words.js";

export function TitleScreen({ cabinet }: { cabinet: Cabinet }): JSX.Element {
  const t = words();
  const play = useRef<HTMLButtonElement>(null);
  const [scores, setScores] = useState<HighScore[]>();
  useEffect(() => play.current?.focus(), []);
  const { game, menu } = bindings();
  const legend = [
    [`${keyLabel(game.left)} ${keyLabel(game.right)}`, t.move],
    [keyLabel(game.fire), t.actions.fire],
    [keyLabel(game.beam), t.actions.beam],
    [keyLabel(menu.pause), t.actions.pause],
    [keyLabel(menu.music), t.actions.music],
  ];
  return (
    <section class="interlude">
      <HomeNav keys={KEYS} />
      <div class="parade">
        {[0, 1, 2].map((look) => (
          <Icon key={look} name={`invader-${look}-0`} />
        ))}
      </div>
      <h1>Invaders</h1>
      <button ref={play} type="button" class="button primary" onClick={() => cabinet.play()}>
        <Glyph name="play" /> {t.play}
      </button>
      <button type="button" class="button" title={t.dailyHint} onClick={() => cabinet.play(seedOfTheDay())}>
        {t.daily}
      </button>
      <button type="button" class="button" onClick={() => highScores().then(setScores)}>
        <Icon name="icon-trophy" /> {t.highScores}
      </button>
      <ul class="legend">
        {legend.map(([key, action]) => (
          <li key={action}>
            <kbd>{key}</kbd> {action}
          </li>
        ))}
      </ul>
      <p class="touch-hint">{t.touchHint}</p>
      {scores && <ScoreTable scores={scores} onClose={() => setScores(undefined)} />}
    </section>
  );
}

function ScoreTable({ scores, onClose }: { scores: HighScore[]; onClose: () => void }): JSX.Element {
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
