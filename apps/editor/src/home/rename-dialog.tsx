import { Dialog } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { app } from "../app.js";
import { linkDiskFile } from "../document/disk.js";
import { Form } from "../fields/form.js";
import { faultOfName, fileNameOf, stemOf } from "../file-names.js";
import type { FileId } from "../kinds.js";
import { rename } from "../library.js";
import { FollowsName } from "../passages/passage-warning.js";
import { renameMap } from "../passages/rename-map.js";
import { words } from "../words/index.js";
import { NameField } from "./name-field.js";

export function RenameDialog(props: { file: FileId; taken: readonly string[]; onClose: () => void }): JSX.Element {
  const t = words();
  const { file, taken, onClose } = props;
  const [typed, setTyped] = useState(stemOf(file.name));
  const fault = faultOfName(typed, file.kind, taken);
  const submit = async (): Promise<void> => {
    const name = fileNameOf(typed, file.kind);
    onClose();
    if (name === file.name) return;
    linkDiskFile(file, undefined);
    const renamed = await (file.kind === "ehm" ? renameMap(file.name, name) : rename(file, name));
    if (!renamed) app.notify(t.field.unchanged(t.name, t.nameFaults.taken));
  };
  return (
    <Dialog title={t.rename} onClose={onClose}>
      <Form class="form" onSubmit={submit}>
        <NameField value={typed} fault={fault} onChange={setTyped} />
        {file.kind === "ehm" && <FollowsName name={file.name} />}
        <button type="submit" class="button primary" aria-disabled={fault !== undefined}>
          {t.rename}
        </button>
      </Form>
    </Dialog>
  );
}
