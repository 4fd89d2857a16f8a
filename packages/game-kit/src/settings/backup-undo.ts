import type { App } from "../app/app.js";
import { undoBackup } from "../storage/replaced.js";

export type BeforeReload = () => Promise<unknown>;

const markOf = ({ name }: App): string => `${name}/backup-taken`;

/** Every screen holds something of what was stored. With `offersUndo`, the page that comes next shows an Undo. */
export async function reload(app: App, offersUndo: boolean, beforeReload?: BeforeReload): Promise<void> {
  await beforeReload?.();
  try {
    if (offersUndo) sessionStorage.setItem(markOf(app), "true");
  } catch {
    // Settings still has the way back.
  }
  location.reload();
}

export async function bringBack(app: App, beforeReload?: BeforeReload): Promise<void> {
  if (await undoBackup(app.database)) await reload(app, false, beforeReload);
}

/** For a page that has just started. */
export function offerBackupUndo(app: App): void {
  try {
    if (!sessionStorage.getItem(markOf(app))) return;
    sessionStorage.removeItem(markOf(app));
  } catch {
    return;
  }
  const { backupTaken, undo } = app.words();
  app.notify(backupTaken, { label: undo, run: () => bringBack(app) });
}
