import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { app } from "../../app.js";
import { Field, type Reading } from "../../fields/field.js";
import type { MapEditor, StampSubject } from "../map-editor.js";
import { renameStamp, savedStamps, saveStamp } from "../saved-stamps.js";
import { words } from "../words/index.js";
import { FormDialog } from "./form-dialog.js";

const LONGEST = 60;

/** Names a new stamp, or renames one. */
export function StampDialog({ editor, subject }: { editor: MapEditor; subject: StampSubject }): JSX.Element {
  const say = words().stamps;
  const renamed = "renamed" in subject ? subject.renamed : undefined;
  const taken = savedStamps.value.filter(({ id }) => id !== renamed?.id).map(({ name }) => name);
  const [name, setName] = useState(() => {
    let number = 1;
    while (taken.includes(say.untitled(number))) number++;
    return renamed?.name ?? say.untitled(number);
  });
  function read(text: string): Reading<string> {
    const value = text.trim();
    if (!value || value.length > LONGEST) return { fault: say.nameLength(LONGEST) };
    return taken.includes(value) ? { fault: say.nameTaken } : { value };
  }
  function submit(): void {
    if ("renamed" in subject) return void renameStamp(subject.renamed, name);
    saveStamp(name, subject.stamp).then(() => app.database.failed.peek() || app.notify(say.saved(name)));
    editor.sheet.value = "stamps";
  }
  return (
    <FormDialog editor={editor} title={renamed ? say.renameIt : say.save} action={say.keep} onSubmit={submit}>
      <Field label={say.name} value={name} onChange={setName} read={read} write={String} />
    </FormDialog>
  );
}
