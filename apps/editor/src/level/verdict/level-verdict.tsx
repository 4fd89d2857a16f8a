import { formatClock, Sprite } from "@gridcade/game-kit";
import type { JSX } from "preact";
import type { EditorHost } from "../../format.js";
import { VerdictPane } from "../../verdict/verdict-pane.js";
import { assets } from "../assets.js";
import type { Findings } from "../findings.js";
import { words } from "../words/index.js";
import type { LevelReport } from "../worker.js";
import { Chart } from "./chart.js";

function summaryOf({ verdict, details, start, waveCount, seconds }: LevelReport): string {
  const t = words();
  const { outcome, waves, towers } = details;
  if (verdict === "won") return t.wonWith(waves.at(-1)?.lives ?? 0, start.lives, towers.length, formatClock(seconds));
  if (verdict === "unwinnable") return t.noTower;
  return (outcome === "leaked" ? t.fellIn : t.gaveUpIn)(waves.length, waveCount);
}

export function LevelVerdict({ findings, host }: { findings: Findings; host: EditorHost }): JSX.Element {
  const t = words();
  return (
    <section class="level-verdict" aria-label={t.tabs.verdict}>
      <h2>{t.tabs.verdict}</h2>
      <VerdictPane
        playtester={findings.playtester}
        host={host}
        about={t.aboutBot}
        obstacle={findings.hasErrors.value ? t.mendFirst : undefined}
        progressOf={({ spent, budget, details }) => t.progress((details?.wave ?? 0) + 1, spent, budget)}
        iconOf={(won) => (
          <Sprite
            atlas={assets.atlasOf(won ? "icon-trophy" : "icon-broken-shield")}
            name={won ? "icon-trophy" : "icon-broken-shield"}
          />
        )}
        summaryOf={summaryOf}
        detailsOf={(report) => <Chart report={report} />}
      />
    </section>
  );
}
