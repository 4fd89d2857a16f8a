import type { JSX } from "preact";
import { useApp } from "../app/context.js";
import { Glyph } from "../ui/glyph.js";
import type { Level } from "./levels.js";
import type { Shell } from "./shell.js";

interface LevelPickerProps {
  readonly shell: Pick<Shell<never, never, unknown, never>, "levels" | "picked" | "wins">;
  readonly ticksPerSecond: number;
  readonly offered: Level<unknown> | undefined;
  /** Where a level may be wanted for a room, a first press only offers it. */
  readonly picksFirst: boolean;
  readonly onPlay: (level: Level<unknown>) => void;
}

/** A button for each level, with a star and the best time of one that is won. */
export function LevelPicker({
  shell: { levels, picked, wins },
  ticksPerSecond,
  offered,
  picksFirst,
  onPlay,
}: LevelPickerProps): JSX.Element {
  const { words, languages } = useApp();
  const t = words();
  return (
    <fieldset class="start-levels" aria-label={t.levels}>
      {levels.map((level, index) => {
        const win = wins.all.value?.get(level.id);
        const seconds = win !== undefined && win.fingerprint === level.fingerprint && win.ticks / ticksPerSecond;
        return (
          <button
            key={level.id}
            type="button"
            class="button"
            aria-pressed={level === offered}
            onClick={picksFirst && level !== offered ? () => (picked.value = level.id) : () => onPlay(level)}
          >
            {level.title ?? t.levelNumber(index + 1)}
            {win && (
              <span class="start-won" role="img" aria-label={t.levelWon}>
                <Glyph name="star" />
              </span>
            )}
            {seconds !== false && <small>{languages.formatNumber(Math.round(seconds * 10) / 10)} s</small>}
          </button>
        );
      })}
    </fieldset>
  );
}
