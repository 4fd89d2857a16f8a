import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { clamp } from "../clamp.js";
import { words } from "./words/index.js";

interface NumberFieldProps {
  readonly label: string;
  /** None where the things that it stands for differ. */
  readonly value: number | undefined;
  readonly min: number;
  readonly max: number;
  /** Without it, the number is whole. */
  readonly decimal?: boolean;
  readonly onChange: (value: number) => void;
}

/** Hands over a number when it has been entered, and brings one that is out of range back within it. */
export function NumberField({ label, value, min, max, decimal, onChange }: NumberFieldProps): JSX.Element {
  // What is being typed must outlive a redraw, which the bot's progress causes at any time.
  const typing = useSignal<string | undefined>(undefined);
  return (
    <label class="field" title={words().range(min, max)}>
      <span>{label}</span>
      <input
        type="number"
        inputMode={decimal ? "decimal" : "numeric"}
        min={min}
        max={max}
        step={decimal ? "any" : 1}
        value={typing.value ?? value ?? ""}
        onInput={({ currentTarget }) => (typing.value = currentTarget.value)}
        onBlur={() => (typing.value = undefined)}
        onChange={({ currentTarget: { valueAsNumber: typed } }) => {
          typing.value = undefined;
          if (!Number.isNaN(typed)) onChange(clamp(decimal ? typed : Math.round(typed), min, max));
        }}
      />
    </label>
  );
}
