import { NUMBERS } from "@gridcade/game-egg-hunter/rules";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { app } from "../../app.js";
import type { Revisable } from "../../fields/field.js";
import { NumberField } from "../../fields/number-field.js";
import type { MapDocument } from "../model/index.js";
import { words } from "../words/index.js";

type Name = keyof typeof NUMBERS.timings;
type Timings = Partial<Record<Name, number>>;

const NAMES = Object.keys(NUMBERS.timings) as Name[];
const LIVES: readonly Name[] = ["duckShortestLife", "duckLongestLife"];

/** The game's own value counts for one that is not set. */
function faultOfLives({
  duckShortestLife: shortest = NUMBERS.timings.duckShortestLife,
  duckLongestLife: longest = NUMBERS.timings.duckLongestLife,
}: Timings): string | undefined {
  return shortest > longest
    ? words().livesReversed(app.languages.formatNumber(shortest), app.languages.formatNumber(longest))
    : undefined;
}

/** A shortest life over the longest (or the reverse) is kept in its field, and applied once the other allows it. */
export function TimingFields({ document }: { readonly document: MapDocument }): JSX.Element {
  const held = useSignal<Timings>({});
  const shown = { ...document.meta.value.timings, ...held.value };

  function change(name: Name, value: number | undefined): void {
    const stored = document.meta.peek().timings;
    const isLife = LIVES.includes(name);
    const changes = { ...(isLife && held.peek()), [name]: value };
    const isHeld = isLife && faultOfLives({ ...stored, ...changes }) !== undefined;
    if (isLife) held.value = isHeld ? changes : {};
    if (!isHeld) document.configure({ timings: { ...stored, ...changes } });
  }
  const withHeld: Revisable = {
    revision: document.revision,
    bookmark() {
      const [before, takeBack] = [held.peek(), document.bookmark()];
      return () => {
        takeBack();
        held.value = before;
      };
    },
  };
  return (
    <div class="fields">
      {NAMES.map((name) => (
        <NumberField
          key={name}
          document={withHeld}
          label={words().timings[name]}
          {...(/Chance/.test(name) ? { min: 0, max: 1 } : { min: 0.01, max: 1e6 })}
          decimal
          usual={NUMBERS.timings[name]}
          value={shown[name]}
          fault={name in held.value ? faultOfLives(shown) : undefined}
          onChange={(value?: number) => change(name, value)}
        />
      ))}
    </div>
  );
}
