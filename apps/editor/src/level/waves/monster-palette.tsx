import { Glyph } from "@gridcade/game-kit";
import { MONSTER_KINDS, NUMBERS } from "@gridcade/game-tower-defense/rules";
import type { Level } from "@gridcade/tdl-parser";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { fieldsAreAccepted } from "../../fields/form.js";
import { NumberField } from "../../fields/number-field.js";
import type { Edit, LevelDocument } from "../model/level-document.js";
import { addMonsters, addWave, type Batch } from "../model/wave-edits.js";
import { portraitStyle } from "../portrait.js";
import { levelWords, words } from "../words/index.js";

interface PaletteProps {
  readonly document: LevelDocument;
  readonly level: Level;
  readonly batch: Signal<Batch>;
}

/** Adds nothing while the count or the gap is refused: it would not be what the fields show. */
export function addBatch({ target }: Event, document: LevelDocument, edit: Edit): void {
  if (fieldsAreAccepted((target as Element).closest(".level-waves")?.querySelector(".level-batch")))
    document.edit(edit);
}

/** Which monsters are added next, how many, and the buttons that add them. */
export function MonsterPalette({ document, level, batch }: PaletteProps): JSX.Element {
  const t = words();
  const { monsters, monster } = levelWords();
  const { id, count, gap } = batch.value;
  const set = (change: Partial<Batch>): void => {
    batch.value = { ...batch.value, ...change };
  };
  const last = level.waves.length - 1;
  const wave = document.place.value?.wave ?? last;
  return (
    <div class="level-bar level-batch">
      <div class="level-palette">
        {MONSTER_KINDS.map((kind, index) => (
          <button
            key={kind}
            type="button"
            aria-label={monsters[kind]}
            aria-pressed={id === index + 1}
            title={`${monsters[kind]}\n${monster(NUMBERS.monsters[kind])}`}
            onClick={() => set({ id: index + 1 })}
          >
            <span class="level-portrait" style={portraitStyle(kind)} />
          </button>
        ))}
      </div>
      <NumberField label={t.count} value={count} min={1} max={200} onChange={(count) => set({ count })} />
      <NumberField label={t.gap} value={gap} min={0} max={600} decimal onChange={(gap) => set({ gap })} />
      <div class="level-buttons">
        <button
          type="button"
          class="button small"
          onClick={(event) => addBatch(event, document, addMonsters(level, wave, batch.value))}
        >
          {t.addTo(wave + 1)}
        </button>
        <button
          type="button"
          class="button small"
          onClick={(event) => addBatch(event, document, addWave(level, last, batch.value))}
        >
          <Glyph name="plus" />
          {t.newWave}
        </button>
      </div>
    </div>
  );
}
