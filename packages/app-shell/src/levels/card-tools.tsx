import type { ComponentChildren, JSX } from "preact";
import { addFile, type FileKind, readContent, removeFile } from "../storage/library.js";
import { IconButton } from "../ui/glyph.js";
import { notify } from "../ui/notices.js";
import { type FileProblems, problems } from "../ui/problems-dialog.js";
import { words } from "../words.js";

export interface CardToolsProps {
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
      {shelf === "library" && <IconButton glyph="bin" label={t.remove(title)} onClick={remove} />}
    </span>
  );
}
