import { printable } from "@gridcade/diagnostics";
import { Dialog, Glyph } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { app } from "../app.js";
import { linkDiskFile } from "../document/disk.js";
import { abandonedDrafts, type Draft, drafts } from "../document/drafts.js";
import type { FileId } from "../kinds.js";
import { moveChoices, refreshLibrary } from "../library.js";
import { LeadsHere } from "../passages/passage-warning.js";
import { formatMoment, words } from "../words/index.js";

/** It deletes no draft but those that it has told of. */
export function DeleteDialog({ file, onClose }: { file: FileId; onClose: () => void }): JSX.Element | null {
  const t = words();
  const [unsaved, setUnsaved] = useState<readonly Draft[]>();
  useEffect(() => void abandonedDrafts(file).then(setUnsaved), []);
  if (!unsaved) return null;
  const remove = async (): Promise<void> => {
    await Promise.all([app.library.remove(file.kind, file.name), ...unsaved.map(({ id }) => drafts.delete(id))]);
    linkDiskFile(file, undefined);
    await moveChoices(file);
    await refreshLibrary();
  };
  return (
    <Dialog title={t.deleteIt(printable(file.name))} onClose={onClose}>
      <p>{t.deleteAbout}</p>
      {file.kind === "ehm" && <LeadsHere name={file.name} before="delete" />}
      {unsaved.map(({ id, at }) => (
        <p key={id} class="faulty">
          <Glyph name="warning" /> {t.deleteDraft(formatMoment(at))}
        </p>
      ))}
      <button type="button" class="button" onClick={remove}>
        <Glyph name="bin" /> {t.delete}
      </button>
      <button type="button" class="button primary" onClick={onClose}>
        {app.words().keepIt}
      </button>
    </Dialog>
  );
}
