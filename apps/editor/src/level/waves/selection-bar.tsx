import { figuresOfWave } from "@gridcade/game-tower-defense/check";
import { kindOf, MONSTER_KINDS } from "@gridcade/game-tower-defense/rules";
import type { Level, Spawn } from "@gridcade/tdl-parser";
import type { JSX } from "preact";
import { NumberField } from "../../fields/number-field.js";
import { ToolButton } from "../../icons.js";
import type { LevelDocument } from "../model/level-document.js";
import { holds } from "../model/place.js";
import { changeMonsters, duplicateWave, removeMonsters, removeWave, swapWaves } from "../model/wave-edits.js";
import { levelWords, words } from "../words/index.js";

/** What can be done to the selected wave, or to its selected monsters. */
export function SelectionBar({ document, level }: { document: LevelDocument; level: Level }): JSX.Element {
  const t = words();
  const names = levelWords();
  const { wave = -1, group } = document.place.value ?? {};
  const spawns = level.waves[wave];
  if (!spawns) return <p class="level-bar level-selection note">{t.timelineHint}</p>;

  const range = group ?? { first: 0, last: spawns.length - 1 };
  const chosen = spawns.filter((_, index) => holds(range, index));
  const shared = (key: keyof Spawn): number | undefined =>
    chosen.every((spawn) => spawn[key] === chosen[0]?.[key]) ? chosen[0]?.[key] : undefined;
  const id = shared("id");
  const change = (to: Partial<Spawn>): void =>
    document.edit({ ...changeMonsters(level, wave, range, to), place: { wave, group } });
  const nothingLeft = level.waves.length === 1 && chosen.length === spawns.length;
  return (
    <div class="level-bar level-selection">
      <p>
        <b>{group ? t.chosen(chosen.length) : names.wave(wave + 1)}</b>{" "}
        {!group && <span class="note">{names.waveFigures(figuresOfWave(spawns))}</span>}
      </p>
      <label class="field">
        <span>{t.kind}</span>
        <select
          value={id === undefined ? "" : MONSTER_KINDS.indexOf(kindOf(id)) + 1}
          onChange={({ currentTarget }) => change({ id: Number(currentTarget.value) })}
        >
          <option value="" hidden>
            {t.mixed}
          </option>
          {MONSTER_KINDS.map((kind, index) => (
            <option key={kind} value={index + 1}>
              {names.monsters[kind]}
            </option>
          ))}
        </select>
      </label>
      <NumberField
        key={JSON.stringify({ wave, group })}
        document={document}
        label={t.delay}
        placeholder={shared("delay") === undefined ? "…" : undefined}
        value={shared("delay")}
        min={0}
        max={3600}
        decimal
        onChange={(delay) => change({ delay })}
      />
      <div class="level-buttons">
        {!group && (
          <>
            <ToolButton
              icon="earlier"
              label={t.earlier}
              disabled={wave === 0}
              onClick={() => document.edit(swapWaves(level, wave, wave - 1))}
            />
            <ToolButton
              icon="later"
              label={t.later}
              disabled={wave === level.waves.length - 1}
              onClick={() => document.edit(swapWaves(level, wave, wave + 1))}
            />
            <ToolButton icon="copy" label={t.duplicate} onClick={() => document.edit(duplicateWave(level, wave))} />
          </>
        )}
        <ToolButton
          icon="bin"
          label={group ? t.removeMonsters : t.removeWave}
          disabled={nothingLeft}
          onClick={() => document.edit(group ? removeMonsters(level, wave, group) : removeWave(level, wave))}
        />
      </div>
    </div>
  );
}
