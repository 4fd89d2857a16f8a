import { formatClock, Glyph, Sprite } from "@gridcade/game-kit";
import type { JSX } from "preact";
import type { EditorHost } from "../../format.js";
import { assets } from "../assets.js";
import type { Findings } from "../findings.js";
import { words } from "../words/index.js";
import type { Verdict } from "../worker.js";
import { Chart } from "./chart.js";

export function VerdictPane({ findings, host }: { findings: Findings; host: EditorHost }): JSX.Element {
  const t = words();
  const playtest = findings.playtest.value;
  const verdict = findings.verdict.value;
  const done = playtest.phase === "done";
  const progress = playtest.phase === "running" ? playtest.progress : undefined;
  const faulty =
    playtest.phase === "faulty" || findings.problems.value?.some(({ diagnostic }) => diagnostic.severity === "error");
  return (
    <section class="level-verdict" aria-label={t.tabs.verdict}>
      <h2>{t.tabs.verdict}</h2>
      <div class="level-outcome">
        {done && verdict ? (
          <Outcome verdict={verdict} />
        ) : playtest.phase === "running" ? (
          <>
            <div>
              <p class="note">
                {progress ? t.progress(progress.wave + 1, progress.simulations, progress.budget) : t.playing}
              </p>
              <progress aria-label={t.playing} max={progress?.budget ?? 1} value={progress?.simulations ?? 0} />
            </div>
            <button type="button" class="button small" onClick={() => findings.stopPlaytest()}>
              {t.stop}
            </button>
          </>
        ) : faulty ? (
          <p class="note">{t.mendFirst}</p>
        ) : (
          <>
            <p class="note">{playtest.phase === "failed" ? t.botFailed(playtest.cause) : t.notTried}</p>
            <button type="button" class="button small" onClick={() => findings.startPlaytest()}>
              {t.start}
            </button>
          </>
        )}
      </div>
      {!verdict && <p class="note">{t.aboutBot}</p>}
      {verdict && (
        <div class={`level-report ${done ? "" : "stale"}`} aria-hidden={!done}>
          <Chart verdict={verdict} />
          <button
            type="button"
            class="button small"
            disabled={!done}
            onClick={() => host.play({ replay: verdict.replay })}
          >
            <Glyph name="play" />
            {verdict.outcome === "won" ? t.watchWin : t.watchAttempt}
          </button>
        </div>
      )}
    </section>
  );
}

function Outcome({ verdict }: { verdict: Verdict }): JSX.Element {
  const t = words();
  const { outcome, waves, waveCount, start, towers, seconds } = verdict;
  const won = outcome === "won";
  return (
    <>
      <Sprite atlas={assets.atlas} name={won ? "icon-trophy" : "icon-broken-shield"} />
      <div role="status">
        <h3 class={won ? "good" : "bad"}>{won ? t.winnable : t.noWin}</h3>
        <p class="note">
          {won
            ? t.wonWith(waves.at(-1)?.lives ?? 0, start.lives, towers, formatClock(seconds))
            : (outcome === "leaked" ? t.fellIn : t.gaveUpIn)(waves.length, waveCount)}
        </p>
      </div>
    </>
  );
}
