import type { JSX } from "preact";
import { app } from "../app.js";
import { clamp } from "../clamp.js";
import { words } from "../words/index.js";
import { Field, type FieldProps, type Reading } from "./field.js";
import { type NumberRule, readNumber, writeNumber } from "./read-number.js";

type NumberFieldProps =
  | (FieldProps<number> & NumberRule & { readonly usual?: undefined })
  /** With `usual` it may be left empty, and then shows that. */
  | (FieldProps<number | undefined> & NumberRule & { readonly usual: number });

export function NumberField({ min, max, decimal, usual, ...field }: NumberFieldProps): JSX.Element {
  const t = words().field;
  const allowed = decimal ? t.decimal(min, max) : t.whole(min, max);
  const write = (value: number | undefined): string =>
    value === undefined ? "" : writeNumber(value, app.languages.current.value);
  function read(text: string): Reading<number | undefined> {
    if (usual !== undefined && !text.trim()) return { value: undefined };
    const value = readNumber(text, { min, max, decimal }, app.languages.current.value);
    return typeof value === "number" ? { value } : { fault: value === "ambiguous" ? t.ambiguous : allowed };
  }
  function step(text: string, by: number): string {
    const reading = read(text);
    const from = ("value" in reading ? reading.value : field.value) ?? usual ?? min;
    return write(clamp(Number((from + by).toFixed(9)), min, max));
  }
  return (
    <Field
      {...(field as FieldProps<number | undefined>)}
      {...{ read, write, step }}
      placeholder={field.placeholder ?? write(usual)}
      inputMode={decimal ? "decimal" : "numeric"}
      title={t.range(min, max)}
    />
  );
}
