import type { JSX } from "preact";
import { Field } from "../fields/field.js";
import type { NameFault } from "../file-names.js";
import { words } from "../words/index.js";

export function NameField(props: { value: string; fault?: NameFault; onChange: (typed: string) => void }): JSX.Element {
  const t = words();
  const fault = props.fault && t.nameFaults[props.fault];
  return <Field {...props} label={t.name} read={(value) => ({ value })} write={String} fault={fault} />;
}
