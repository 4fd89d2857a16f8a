import { Sprite } from "@gridcade/game-kit";
import type { Standing } from "@gridcade/game-tower-defense/bot";
import type { JSX } from "preact";
import { app } from "../../app.js";
import { assets } from "../assets.js";
import { words } from "../words/index.js";
import type { LevelReport } from "../worker.js";

/** Of more waves than this, the chart shows one in so many. */
const MOST_BARS = 40;
/** Up to so many bars, each has room for its figure. */
const MOST_FIGURES = 8;

/** Short enough to stand over a bar, whose title has the exact one. */
function shortFigure(value: number): string {
  return value < 1000 ? String(value) : `${app.languages.formatNumber(Number((value / 1000).toPrecision(2)))}k`;
}

/** Lives and gold at the end of each wave. It is a table, so that it can be read aloud. */
export function Chart({ report: { details, waveCount, start } }: { report: LevelReport }): JSX.Element {
  const t = words();
  const { waves } = details;
  const every = Math.ceil(waveCount / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(waveCount / every) }, (_, bar) => {
    const played = bar * every < waves.length;
    const wave = Math.min((bar + 1) * every, played ? waves.length : waveCount);
    return { wave, standing: played ? waves[wave - 1] : undefined };
  });
  const wealth = ({ gold, spent }: Standing): number => gold + spent;
  const richest = Math.max(...bars.map(({ standing }) => wealth(standing ?? start)));
  const labelEvery = Math.ceil(bars.length / MOST_FIGURES);

  const row = (
    name: "lives" | "gold",
    icon: string,
    read: (standing: Standing) => number,
    most: number,
  ): JSX.Element => (
    <tr class={name}>
      <th scope="row" title={t.charted[name]}>
        <Sprite atlas={assets.atlasOf(icon)} name={icon} />
        <span class="spoken">{t.charted[name]}</span>
      </th>
      {bars.map(({ wave, standing }, bar) => (
        <td key={wave} title={standing && t.standing(wave, standing.lives, standing.gold, standing.spent)}>
          {standing && (
            <div class="level-column" style={{ height: `${(100 * read(standing)) / most}%` }}>
              <span class={bar % labelEvery === 0 ? "" : "spoken"}>{shortFigure(read(standing))}</span>
              {name === "gold" && <i style={{ height: `${(100 * standing.gold) / (wealth(standing) || 1)}%` }} />}
            </div>
          )}
        </td>
      ))}
    </tr>
  );
  return (
    <table class="level-chart" aria-label={t.chart}>
      <tbody>
        {row("lives", "icon-heart", ({ lives }) => lives, start.lives)}
        {row("gold", "icon-coin", wealth, richest)}
        <tr>
          <th scope="row" title={t.tabs.waves}>
            <Sprite atlas={assets.atlasOf("icon-wave")} name="icon-wave" />
            <span class="spoken">{t.tabs.waves}</span>
          </th>
          {bars.map(({ wave }, bar) => (
            <th key={wave} scope="col">
              <span class={bar % labelEvery === 0 ? "" : "spoken"}>{wave}</span>
            </th>
          ))}
        </tr>
      </tbody>
    </table>
  );
}
