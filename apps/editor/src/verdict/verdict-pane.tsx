import { Glyph } from "@gridcade/game-kit";
import type { Progress, Rating } from "@gridcade/playtest";
import type { ComponentChildren, JSX } from "preact";
import type { EditorHost } from "../format.js";
import { words } from "../words/index.js";
import type { Playtester } from "./playtester.js";
import type { Report } from "./run-playtest.js";

interface VerdictPaneProps<Jobs, Details, Found extends Report<Details>> {
  readonly playtester: Playtester<Jobs, Details, Found>;
  readonly host: EditorHost;
  /** What the bot does, for as long as there is no verdict. */
  readonly about: string;
  /** Why the bot cannot be asked to play, if it cannot. */
  readonly obstacle?: string;
  progressOf(progress: Progress<Details>): string;
  iconOf(won: boolean): JSX.Element;
  /** A sentence on how the game went. */
  summaryOf(report: Found): string;
  detailsOf(report: Found): ComponentChildren;
}

const DIFFICULTIES = [1, 2, 3, 4, 5];

/** The bot's progress and its verdict, for a level or a map. */
export function VerdictPane<Jobs, Details, Found extends Report<Details>>(
  props: VerdictPaneProps<Jobs, Details, Found>,
): JSX.Element {
  const { playtester, host, obstacle } = props;
  const t = words().verdict;
  const status = playtester.status.value;
  const [latest, current] = [playtester.latest.value, playtester.current.value];
  const progress = status.phase === "running" ? status.progress : undefined;
  return (
    <>
      <div class="verdict-outcome">
        {current ? (
          <>
            {props.iconOf(current.verdict === "won")}
            <div role="status">
              <h3 class={current.verdict === "won" ? "good" : "bad"}>{t.titles[current.verdict]}</h3>
              <p class="note">{props.summaryOf(current)}</p>
            </div>
          </>
        ) : status.phase === "running" ? (
          <>
            <div>
              <p class="note">{progress ? props.progressOf(progress) : t.playing}</p>
              <progress aria-label={t.playing} max={progress?.budget ?? 1} value={progress?.spent ?? 0} />
            </div>
            <button type="button" class="button small" onClick={() => playtester.stop()}>
              {t.stop}
            </button>
          </>
        ) : obstacle ? (
          <p class="note">{obstacle}</p>
        ) : (
          <>
            <p class="note">{status.phase === "failed" ? t.failed(status.cause) : t.notTried}</p>
            <button type="button" class="button small" onClick={() => playtester.start()}>
              {t.start}
            </button>
          </>
        )}
      </div>
      {!latest && <p class="note">{props.about}</p>}
      {latest?.replay !== undefined && (
        <div class={`verdict-report ${current ? "" : "stale"}`} inert={!current}>
          {latest.rating && <Difficulty rating={latest.rating} />}
          <button
            type="button"
            class="button small"
            disabled={!current}
            onClick={() => host.play({ replay: latest.replay })}
          >
            <Glyph name="play" />
            {latest.verdict === "won" ? t.watchWin : t.watchAttempt}
          </button>
          {props.detailsOf(latest)}
        </div>
      )}
    </>
  );
}

function Difficulty({ rating: { difficulty, spare } }: { readonly rating: Rating }): JSX.Element {
  const t = words().verdict;
  return (
    <p class="verdict-rating" title={t.spare(Math.round(100 * spare))}>
      {t.difficulty(difficulty, DIFFICULTIES.length)}
      <span aria-hidden="true">
        {DIFFICULTIES.map((step) => (
          <i key={step} class={step <= difficulty ? "reached" : ""} />
        ))}
      </span>
    </p>
  );
}

/** For the pane's tab. */
export function VerdictBadge({ report }: { readonly report: Report<unknown> | undefined }): JSX.Element | null {
  if (!report) return null;
  const won = report.verdict === "won";
  return (
    <b class={`verdict-badge ${won ? "good" : "bad"}`} role="img" aria-label={words().verdict.titles[report.verdict]}>
      {won ? "✓" : "!"}
    </b>
  );
}
