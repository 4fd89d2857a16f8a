import { findMusic } from "@gridcade/game-tower-defense/check";
import type { Level } from "@gridcade/tdl-parser";
import { DEFAULT_MUSIC_PATH, RANGES } from "@gridcade/tdl-parser/internal";
import type { JSX } from "preact";
import { NumberField } from "../fields/number-field.js";
import type { Findings } from "./findings.js";
import type { LevelDocument } from "./model/level-document.js";
import { paddingOf } from "./model/trail.js";
import { StaleNotice } from "./stale-notice.js";
import { words } from "./words/index.js";

const SIDES = ["top", "bottom", "left", "right"] as const;

export function FieldsPane({ document, findings }: { document: LevelDocument; findings: Findings }): JSX.Element {
  const t = words();
  const level = document.lastGood.value;
  return (
    <section class="level-fields" aria-label={t.tabs.fields}>
      <h2>{t.tabs.fields}</h2>
      <StaleNotice document={document} />
      {level && (
        <fieldset disabled={!document.reading.value.level}>
          <Fields document={document} level={level} tracks={findings.tracks.value ?? []} />
        </fieldset>
      )}
    </section>
  );
}

interface FieldsProps {
  readonly document: LevelDocument;
  readonly level: Level;
  readonly tracks: readonly string[];
}

function Fields({ document, level, tracks }: FieldsProps): JSX.Element {
  const t = words();
  const set = (change: Partial<Level>): void => document.edit({ level: { ...level, ...change } });
  const padding = paddingOf(level);
  const track = findMusic(level.musicPath, tracks) ?? level.musicPath;
  return (
    <>
      <div class="fields">
        <NumberField
          document={document}
          label={t.lives}
          value={level.life}
          {...RANGES.LIFE}
          onChange={(life) => set({ life })}
        />
        <NumberField
          document={document}
          label={t.gold}
          value={level.money}
          {...RANGES.MONEY}
          onChange={(money) => set({ money })}
        />
      </div>
      <div class="fields">
        <label class="field">
          {t.music}
          <select value={track} onChange={({ currentTarget }) => set({ musicPath: currentTarget.value })}>
            {[...new Set([DEFAULT_MUSIC_PATH, ...tracks, track])].map((path) => (
              <option key={path} value={path}>
                {path.replace(/^music\/|\.wav$/gi, "")}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          {t.plants}
          <select
            value={level.plants}
            onChange={({ currentTarget }) => set({ plants: currentTarget.selectedIndex as Level["plants"] })}
          >
            {t.plantings.map((planting, value) => (
              <option key={planting} value={value}>
                {planting}
              </option>
            ))}
          </select>
        </label>
      </div>
      <label class="level-check">
        <input type="checkbox" checked={level.water} onChange={() => set({ water: !level.water })} />
        {t.water}
      </label>
      <label class="level-check">
        <input
          type="checkbox"
          checked={!level.padding}
          onChange={() => set({ padding: level.padding ? undefined : padding })}
        />
        {t.automaticPadding}
      </label>
      <div class="fields level-sides">
        {SIDES.map((side) => (
          <NumberField
            key={side}
            document={document}
            label={t.sides[side]}
            value={padding[side]}
            {...RANGES.PADDING}
            onChange={(tiles) => set({ padding: { ...padding, [side]: tiles } })}
          />
        ))}
      </div>
    </>
  );
}
