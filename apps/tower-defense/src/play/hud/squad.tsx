import { fullHealthOf, type Numbers } from "@gridcade/game-tower-defense/rules";
import type { JSX } from "preact";
import { formatNumber } from "../../app.js";
import { Icon } from "../../icons.js";
import { words } from "../../words/index.js";
import type { Sort, Squad } from "../roster.js";

const BADGES = { plain: undefined, armoured: "gear-shield", boss: "gear-crown" };

export function nameOf({ kind, rank }: Sort): string {
  const t = words();
  return rank === "boss" ? t.ranks.boss : rank === "armoured" ? t.ranks.armoured(t.monsters[kind]) : t.monsters[kind];
}

export function factsOf(squad: Squad, numbers: Numbers): string {
  const { speed, flies } = numbers.monsters[squad.kind];
  return words().monsterFacts(formatNumber(Math.round(fullHealthOf(numbers, squad))), formatNumber(speed), flies);
}

export function Portrait({ squad, numbers }: { squad: Sort; numbers: Numbers }): JSX.Element {
  const badge = BADGES[squad.rank] ?? (numbers.monsters[squad.kind].flies ? "icon-wing" : undefined);
  return (
    <span class="monster-portrait">
      <Icon name={`${squad.kind}-walk-0`} class="portrait" />
      {badge && <Icon name={badge} class="badge" />}
    </span>
  );
}
