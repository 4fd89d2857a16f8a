import { CardTools, Glyph } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app, formatNumber } from "../app.js";
import { Icon, Stars } from "../icons.js";
import { catalog, type LevelEntry, playLevel } from "../levels/catalog.js";
import { words } from "../words/index.js";
import { LevelPreview } from "./level-preview.js";

interface LevelCardProps {
  readonly entry: LevelEntry;
  readonly stars: number;
  /** A word over the picture, such as "Continue". */
  readonly ribbon?: string;
}

export function LevelCard({ entry, stars, ribbon }: LevelCardProps): JSX.Element {
  const t = words();
  const { level } = entry;
  const showProblems = (): void => {
    app.problems.value = [entry];
  };
  const fact = (icon: string, label: string, value: number): JSX.Element => (
    <span title={label}>
      <Icon name={icon} />
      <span class="spoken">{label}</span> {formatNumber(value)}
    </span>
  );
  return (
    <li class="level-card">
      <button type="button" class="level-open" onClick={level ? () => playLevel(entry) : showProblems}>
        {level ? (
          <LevelPreview level={level} />
        ) : (
          <span class="preview broken">
            <Icon name="icon-broken-shield" />
          </span>
        )}
        <span class="level-name">
          <b>{catalog.titleOf(entry)}</b>
          {level && <Stars count={stars} />}
        </span>
        {level ? (
          <span class="level-facts">
            {fact("icon-wave", t.waves, level.waves.length)}
            {fact("icon-heart", t.lives, level.life)}
            {fact("icon-coin", t.gold, level.money)}
          </span>
        ) : (
          <span class="level-facts faulty">
            <Glyph name="warning" /> {app.words().hasErrors}
          </span>
        )}
        {ribbon && <span class="ribbon">{ribbon}</span>}
      </button>
      <CardTools catalog={catalog} entry={entry} />
    </li>
  );
}
