import { formatNumber, Glyph, HomeNav, Icon } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { KEYS } from "../keys.js";
import type { Cabinet } from "../play/cabinet.js";
import { KeyLegend } from "../play/hud/guide.js";
import { type HighScore, highScores, seedOfTheDay } from "../progress.js";
import { words } from "../words/index.js";
import { ScoreTable } from "./score-table.js";

export function TitleScreen({ cabinet }: { cabinet: Cabinet }): JSX.Element {
  const t = words();
  const play = useRef<HTMLButtonElement>(null);
  const [scores, setScores] = useState<HighScore[]>();
  useEffect(() => play.current?.focus(), []);
  const best = cabinet.best.value;
  return (
    <section class="interlude">
      <HomeNav keys={KEYS} />
      <div class="parade">
        {[0, 1, 2].map((look) => (
          <Icon key={look} name={`invader-${look}-0`} />
        ))}
      </div>
      <h1 class="neon">Invaders</h1>
      <button ref={play} type="button" class="button primary" onClick={() => cabinet.play()}>
        <Glyph name="play" /> {t.play}
      </button>
      <button type="button" class="button" title={t.dailyHint} onClick={() => cabinet.play(seedOfTheDay())}>
        <Glyph name="clock" /> {t.daily}
      </button>
      <button type="button" class="button" onClick={() => highScores().then(setScores)}>
        <Icon name="icon-trophy" /> {t.highScores}
      </button>
      {best > 0 && (
        <p class="rank">
          {t.best} <b>{formatNumber(best)}</b>
        </p>
      )}
      <KeyLegend />
      {scores && <ScoreTable scores={scores} onClose={() => setScores(undefined)} />}
    </section>
  );
}
