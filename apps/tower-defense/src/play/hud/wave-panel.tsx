import { earlyBonus, upcomingWave } from "@gridcade/game-tower-defense/rules";
import type { JSX } from "preact";
import { formatNumber } from "../../app.js";
import { Icon, Price } from "../../icons.js";
import { keys } from "../../keys.js";
import { words } from "../../words/index.js";
import type { Play } from "../controls.js";
import { rosterOf } from "../roster.js";
import { factsOf, nameOf, Portrait } from "./squad.js";

export function WavePanel({ session, selection, inspected }: Play): JSX.Element {
  const t = words();
  const { state } = session;
  const next = upcomingWave(state);
  const { numbers } = state.world;
  if (!next) {
    return (
      <section class="wave-panel last">
        <h2>{t.lastWave}</h2>
        <p>{t.onTheRoad(state.monsters.length)}</p>
      </section>
    );
  }
  const bonus = next.callable ? earlyBonus(state) : 0;
  return (
    <section class="wave-panel">
      <h2>
        {next.startsIn === undefined ? t.nextWave(next.wave + 1) : t.waveIn(next.wave + 1, Math.floor(next.startsIn))}
      </h2>
      <ul class="roster">
        {rosterOf(next.spawns).map((squad) => {
          const description = `${nameOf(squad)}, ${factsOf(squad, numbers)}`;
          return (
            <li key={`${squad.kind} ${squad.rank}`}>
              <button type="button" title={description} onClick={() => (inspected.value = squad)}>
                <Portrait squad={squad} numbers={numbers} />
                <span class="spoken">{description} </span>
                <b>×{formatNumber(squad.count)}</b>
              </button>
            </li>
          );
        })}
      </ul>
      <button
        type="button"
        class={`button call ${state.towers.length > 0 ? "primary" : ""}`}
        aria-disabled={!next.callable}
        onClick={() => selection.order({ type: "call-wave" })}
      >
        <Icon name="icon-horn" />
        {t.callWave}
        {bonus > 0 && <Price gold={bonus} gain />}
        <kbd>{keys.label("wave")}</kbd>
      </button>
    </section>
  );
}
