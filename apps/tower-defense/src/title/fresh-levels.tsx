import { Glyph, IconButton, seedOfToday } from "@gridcade/game-kit";
import { DIFFICULTIES, type Difficulty } from "@gridcade/game-tower-defense/generate";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { app } from "../app.js";
import { difficultyOfDay } from "../daily/difficulty.js";
import { playRandom, SLOTS } from "../daily/generated-screens.js";
import { daily } from "../scores.js";
import { words } from "../words/index.js";

const chosen = signal<Difficulty>(2);

/** The level of the day, and a random one. `unfinished` gives the `resultId` of a slot's game. */
export function FreshLevels({ unfinished }: { unfinished(slot: string): string | undefined }): JSX.Element {
  const t = words();
  const { resume } = app.words();
  const seed = seedOfToday();
  const note = t.difficulties[difficultyOfDay(seed)];
  const left = unfinished(SLOTS.chance);
  return (
    <div class="fresh-levels">
      <daily.Card
        label={t.levelOfDay}
        note={unfinished(SLOTS.day) === seed ? `${note} · ${resume}` : note}
        onPlay={() => app.go("daily")}
      />
      <div class="random-level">
        <button type="button" class="button" onClick={() => playRandom(chosen.value)}>
          <Glyph name="swap" /> {t.randomLevel}
        </button>
        <select
          aria-label={t.difficulty}
          value={chosen.value}
          onChange={({ currentTarget }) => (chosen.value = Number(currentTarget.value) as Difficulty)}
        >
          {DIFFICULTIES.map((difficulty) => (
            <option key={difficulty} value={difficulty}>
              {difficulty} · {t.difficulties[difficulty]}
            </option>
          ))}
        </select>
        {left && <IconButton glyph="play" label={t.resumeRandom} onClick={() => app.go("random", left)} />}
      </div>
    </div>
  );
}
