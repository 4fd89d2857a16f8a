import { bossOf, fullHealthOf } from "@gridcade/game-tower-defense/rules";
import type { JSX } from "preact";
import { formatNumber } from "../../app.js";
import { Icon } from "../../icons.js";
import { words } from "../../words/index.js";
import type { Play } from "../controls.js";

export function BossBar({ session }: Play): JSX.Element | null {
  const boss = bossOf(session.state);
  if (!boss) return null;
  return (
    <label class="boss-bar">
      <Icon name="gear-crown" /> <b>{words().ranks.boss}</b>
      <progress value={boss.health} max={fullHealthOf(session.state.world.numbers, boss)} />
      <span>{formatNumber(Math.ceil(boss.health))}</span>
    </label>
  );
}
