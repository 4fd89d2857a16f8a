import { NUMBERS } from "@gridcade/game-egg-hunter/rules";
import type { JSX } from "preact";
import { Field, type Reading } from "../../fields/field.js";
import type { MapEditor } from "../map-editor.js";
import { words } from "../words/index.js";
import { FormDialog } from "./form-dialog.js";
import { TimingFields } from "./timing-fields.js";

/** As a file can hold them. */
const MOST = { characters: 200, quotas: 10, ducks: 1e9 };

function readTitle(text: string): Reading<string> {
  const value = text.trim();
  return value.length > MOST.characters ? { fault: words().titleTooLong(MOST.characters) } : { value };
}

function readQuotas(text: string): Reading<number[]> {
  const value = (text.match(/[^\s,;]+/g) ?? []).map((part) => (/^\d+$/.test(part) ? Number(part) : Number.NaN));
  const rising = value.every((quota, at) => quota > (value[at - 1] ?? 0) && quota <= MOST.ducks);
  return rising && value.length <= MOST.quotas ? { value } : { fault: words().quotasFault };
}

const writeQuotas = (quotas: readonly number[]): string => quotas.join(", ");

/** Each field changes the map as it is typed in. One that is left empty takes the game's own value, which it shows. */
export function SettingsDialog({ editor }: { readonly editor: MapEditor }): JSX.Element {
  const { document } = editor;
  const meta = document.meta.value;
  const say = words();
  const asTitle = { document, read: readTitle, write: String };
  const { fr, ...others } = meta.titles ?? {};
  return (
    <FormDialog editor={editor} title={say.settings} action={say.closeSettings}>
      <Field {...asTitle} label={say.title} value={meta.title} onChange={(title) => document.configure({ title })} />
      <Field
        {...asTitle}
        label={say.frenchTitle}
        value={fr}
        onChange={(title) => document.configure({ titles: title ? { ...meta.titles, fr: title } : others })}
      />
      <Field
        document={document}
        label={say.quotas}
        read={readQuotas}
        write={writeQuotas}
        placeholder={writeQuotas(NUMBERS.quotas)}
        value={meta.quotas}
        onChange={(quotas) => document.configure({ quotas })}
      />
      <p class="note">{say.quotasNote}</p>
      <TimingFields document={document} />
    </FormDialog>
  );
}
