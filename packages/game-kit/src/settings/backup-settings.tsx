import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { App } from "../app/app.js";
import { useApp } from "../app/context.js";
import { exportBackup, readBackup } from "../storage/backup.js";
import { canUndoBackup } from "../storage/replaced.js";
import { download, OpenFileButton } from "../ui/files.js";
import { Glyph } from "../ui/glyph.js";
import { type BeforeReload, bringBack, reload } from "./backup-undo.js";

/** @throws Error that says why the file cannot be used. */
async function importBackup(app: App, file: File, beforeReload?: BeforeReload): Promise<void> {
  const { database, words, ask } = app;
  const t = words();
  const { conflicts, apply } = await readBackup(database, file);
  const answers = { own: t.keepOwn, backup: t.takeBackup };
  const answer =
    conflicts > 0 ? await ask({ title: t.importBackup, text: t.backupDiffers(conflicts), answers }) : "own";
  const replaces = answer === "backup";
  if (answer && (await apply(replaces))) await reload(app, replaces, beforeReload);
}

export function BackupSettings({ beforeReload }: { beforeReload?: BeforeReload }): JSX.Element {
  const app = useApp();
  const t = app.words();
  const [fault, setFault] = useState<string>();
  const save = async (): Promise<void> =>
    download(`${app.name}-${new Date().toISOString().slice(0, 10)}.gridcade`, await exportBackup(app.database));
  const open = ([file]: File[]): void => {
    setFault(undefined);
    if (file) importBackup(app, file, beforeReload).catch((error: Error) => setFault(error.message));
  };
  const [shown, setShown] = useState(false);
  const [canUndo, setCanUndo] = useState(false);
  useEffect(() => void (shown && canUndoBackup(app.database).then(setCanUndo)), [shown]);
  return (
    <details class="keys" onToggle={({ currentTarget }) => setShown(currentTarget.open)}>
      <summary>{t.backup}</summary>
      {shown && (
        <div class="backup">
          <p>{t.backupAbout}</p>
          <button type="button" class="button" onClick={save}>
            <Glyph name="save" /> {t.exportBackup}
          </button>
          <OpenFileButton label={t.importBackup} onFiles={open} />
          {canUndo && (
            <button type="button" class="button" onClick={() => bringBack(app, beforeReload)}>
              <Glyph name="restart" /> {t.bringBack}
            </button>
          )}
          {fault && (
            <p role="alert" lang="en" class="cause">
              {fault}
            </p>
          )}
        </div>
      )}
    </details>
  );
}
