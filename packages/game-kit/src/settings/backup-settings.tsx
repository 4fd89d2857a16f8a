import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { App } from "../app/app.js";
import { useApp } from "../app/context.js";
import { exportBackup, readBackup } from "../storage/backup.js";
import { download, OpenFileButton } from "../ui/files.js";
import { Glyph } from "../ui/glyph.js";

/** @throws Error that says why the file cannot be used. */
async function importBackup(
  { database, words, ask }: App,
  file: File,
  beforeReload?: () => Promise<unknown>,
): Promise<void> {
  const t = words();
  const { conflicts, apply } = await readBackup(database, file);
  const answers = { own: t.keepOwn, backup: t.takeBackup };
  const answer =
    conflicts > 0 ? await ask({ title: t.importBackup, text: t.backupDiffers(conflicts), answers }) : "own";
  if (!answer || !(await apply(answer === "backup"))) return;
  await beforeReload?.();
  // Every screen holds something of what was stored.
  location.reload();
}

export function BackupSettings({ beforeReload }: { beforeReload?: () => Promise<unknown> }): JSX.Element {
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
