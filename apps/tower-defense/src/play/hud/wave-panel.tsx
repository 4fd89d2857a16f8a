import { earlyBonus, kindOf, type MonsterKind, upcomingWave } from "@gridcade/game-tower-defense/rules";
import type { Spawn } from "@gridcade/tdl-parser";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { app, formatNumber } from "../../app.js";
import { Icon, Price } from "../../icons.js";
import { keys } from "../../keys.js";
import { words } from "../../words/index.js";
import type { Play } from "../controls.js";

function countKinds(spawns: readonly Spawn[] = []): [MonsterKind, number][] {
  const counts = new Map<MonsterKind, number>();
  for (const { id } of spawns) counts.set(kindOf(id), (counts.get(kindOf(id)) ?? 0) + 1);
  return [...counts];
}

export function WavePanel({ session, selection }: Play): JSX.Element {
  const t = words();
  const { state } = session;
  const next = upcomingWave(state);
  const kinds = useMemo(() => countKinds(next?.spawns), [next?.spawns]);
  if (!next) {
    return (
      <section class="wave-panel last">
        <h2>{t.lastWave}</h2>
        <p>{t.onTheRoad(state.monsters.length)}</p>
      </section>
    );
  }
  return (
    <section class="wave-panel">
      <h2>
        {next.startsIn === undefined ? t.nextWave(next.wave + 1) : t.waveIn(next.wave + 1, Math.floor(next.startsIn))}
      </h2>
      <ul class="roster">
        {kinds.map(([kind, count]) => {
          const { health, speed, flies } = state.world.numbers.monsters[kind];
          const description = t.monsterFacts(t.monsters[kind], health, formatNumber(speed), flies);
          return (
            <li key={kind}>
              <button type="button" title={description} onClick={() => app.notify(description)}>
                <Icon name={`${kind}-walk-0`} class="portrait" />
                {flies && <Icon name="icon-wing" class="wing" />}
                <span class="spoken">{description} </span>
                <b>×{formatNumber(count)}</b>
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
        {next.callable && <Price gold={earlyBonus(state)} gain />}
        <kbd>{keys.label("wave")}</kbd>
      </button>
    </section>
  );
}
