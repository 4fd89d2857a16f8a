import { NUMBERS } from "@gridcade/game-egg-hunter/rules";
import type { JSX, TargetedInputEvent } from "preact";
import { words } from "../words/index.js";
import type { Workbench } from "../workbench.js";
import { FormDialog, NumberField } from "./form-dialog.js";

const TIMINGS = Object.keys(NUMBERS.timings) as (keyof typeof NUMBERS.timings)[];

const quotasIn = (text: string): number[] =>
  text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number);

/** A field that is left empty takes the game's own value, which it shows. */
export function SettingsDialog({ bench }: { readonly bench: Workbench }): JSX.Element {
  const meta = bench.document.meta.value;
  const say = words();
  function apply(data: FormData): void {
    const text = (name: string): string => String(data.get(name)).trim();
    const timings = TIMINGS.map((name) => [name, text(name) ? Number(text(name)) : undefined]);
    const { fr: _, ...titles } = meta.titles ?? {};
    bench.document.configure({
      title: text("title"),
      titles: text("fr") ? { ...meta.titles, fr: text("fr") } : titles,
      quotas: quotasIn(text("quotas")),
      timings: { ...meta.timings, ...Object.fromEntries(timings) },
    });
  }
  function checkQuotas({ currentTarget }: TargetedInputEvent<HTMLInputElement>): void {
    const quotas = quotasIn(currentTarget.value);
    const rising = quotas.every((quota, at) => Number.isInteger(quota) && quota > (quotas[at - 1] ?? 0));
    currentTarget.setCustomValidity(rising && quotas.length <= 10 ? "" : say.quotasNote);
  }

  return (
    <FormDialog bench={bench} title={say.settings} action={say.apply} onSubmit={apply}>
      <label class="field">
        {say.title}
        <input type="text" name="title" maxLength={200} defaultValue={meta.title} />
      </label>
      <label class="field">
        {say.frenchTitle}
        <input type="text" name="fr" maxLength={200} defaultValue={meta.titles?.fr} />
      </label>
      <label class="field">
        {say.quotas}
        <input
          type="text"
          name="quotas"
          placeholder={NUMBERS.quotas.join(", ")}
          defaultValue={meta.quotas?.join(", ")}
          onInput={checkQuotas}
        />
      </label>
      <p class="note">{say.quotasNote}</p>
      <div class="timings">
        {TIMINGS.map((name) => (
          <NumberField
            key={name}
            label={say.timings[name]}
            name={name}
            required={false}
            step="any"
            {...(/Chance/.test(name) ? { min: 0, max: 1 } : { min: 0.01, max: 1e6 })}
            placeholder={String(NUMBERS.timings[name])}
            defaultValue={meta.timings?.[name]}
          />
        ))}
      </div>
    </FormDialog>
  );
}
