import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { addFile, type FileKind, listFiles, readContent, removeFile } from "../storage/library.js";
import { Dialog } from "../ui/dialog.js";
import { IconButton } from "../ui/glyph.js";
import { notify } from "../ui/notices.js";
import { type FileProblems, problems } from "../ui/problems-dialog.js";
import { words } from "../words.js";

interface CardToolsProps {
  readonly kind: FileKind;
  readonly file: FileProblems & { readonly shelf: string; readonly hash: string };
  readonly title: string;
  /** False for a file with errors, whose whole card leads to them. */
  readonly opens: boolean;
  readonly onChange: () => Promise<void>;
  readonly children?: ComponentChildren;
}

/** The buttons in the corner of a level's card: its warnings, and removal with a way back. */
export function CardTools({ kind, file, title, opens, onChange, children }: CardToolsProps): JSX.Element {
  const t = words();
  const { name, hash, shelf, diagnostics } = file;
  const [backups, setBackups] = useState(0);
  /** Backups mean work done in the editor, and Undo would not bring them back. */
  async function removeOrAsk(): Promise<void> {
    const earlier = (await listFiles(kind)).find((other) => other.name === name)?.earlier ?? [];
    if (earlier.length > 0) setBackups(earlier.length);
    else await remove();
  }
  async function remove(): Promise<void> {
    const bytes = await readContent(hash);
    await removeFile(kind, name);
    await onChange();
    notify(t.removed(title), bytes && { label: t.undo, run: () => addFile(kind, name, bytes).then(onChange) });
  }
  return (
    <span class="level-tools">
      {opens && diagnostics.length > 0 && (
        <IconButton glyph="warning" label={t.warnings(diagnostics.length)} onClick={() => (problems.value = [file])} />
      )}
      {children}
      {shelf === "library" && <IconButton glyph="bin" label={t.remove(title)} onClick={removeOrAsk} />}
      {backups > 0 && (
        <Dialog title={t.remove(title)} onClose={() => setBackups(0)}>
          <p>{t.removeWithBackups(backups)}</p>
          <button type="button" class="button" onClick={remove}>
            {t.removeAnyway}
          </button>
          <button type="button" class="button primary" onClick={() => setBackups(0)}>
            {t.keepIt}
          </button>
        </Dialog>
      )}
    </span>
  );
}
