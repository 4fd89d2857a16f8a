import { Glyph, randomSeed } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { Field, type Reading } from "../fields/field.js";
import { words } from "../words/index.js";

function readSeed(text: string): Reading<string> {
  return text.trim() ? { value: text.trim() } : { fault: words().seedFault };
}

export function SeedField({ value, onChange }: { value: string; onChange: (seed: string) => void }): JSX.Element {
  const t = words();
  return (
    <>
      <Field label={t.seed} read={readSeed} write={String} value={value} onChange={onChange} />
      <button type="button" class="button small" onClick={() => onChange(randomSeed())}>
        <Glyph name="restart" /> {t.otherSeed}
      </button>
    </>
  );
}
