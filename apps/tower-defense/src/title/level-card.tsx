import { CardTools, formatNumber, Glyph, go, Icon, problems, shellWords } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { Stars } from "../stars.js";
import { words } from "../words/index.js";
import { type LevelEntry, refreshCatalog, titleOf } from "./catalog.js";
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
  const title = titleOf(entry);
  const showProblems = (): void => {
    problems.value = [entry];
  };
  const fact = (icon: string, label: string, value: number): JSX.Element => (
    <span title={label}>
      <Icon name={icon} />
      <span class="spoken">{label}</span> {formatNumber(value)}
    </span>
  );
  return (
    <li class="level-card">
      <button
        type="button"
        class="level-open"
        onClick={level ? () => go("play", entry.shelf, entry.name) : showProblems}
      >
        {level ? (
          <LevelPreview level={level} />
        ) : (
          <span class="preview broken">
            <Icon name="icon-broken-shield" />
          </span>
        )}
        <span class="level-name">
          <b>{title}</b>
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
            <Glyph name="warning" /> {shellWords().hasErrors}
          </span>
        )}
        {ribbon && <span class="ribbon">{ribbon}</span>}
      </button>
      <CardTools kind="tdl" file={entry} title={title} opens={level !== undefined} onChange={refreshCatalog} />
    </li>
  );
}
