import { sameName } from "@gridcade/game-egg-hunter/rules";
import { app } from "../app.js";
import { refreshLibrary, rename, shelves } from "../library.js";
import { words } from "../words/index.js";
import { incomingPassages } from "./incoming.js";
import { listOf, newsOf } from "./news.js";
import { retarget, undoRewrites } from "./retarget.js";

/** Renames a map, and the library's passages that name it, with one Undo for it all. False if the name is taken. */
export async function renameMap(from: string, to: string): Promise<boolean> {
  if (!(await rename({ kind: "ehm", name: from }, to))) return false;
  const own = shelves.ehm.peek().filter(({ shelf }) => shelf === "library");
  const names = (await incomingPassages(from, own)).map(({ on }) => on);
  const outcome = await retarget(app.library, names, ({ to: exit }) =>
    exit.map !== undefined && sameName(exit.map, from) ? { ...exit, map: to } : exit,
  );
  await refreshLibrary();

  async function undo(): Promise<void> {
    const t = words();
    if (!(await rename({ kind: "ehm", name: to }, from)))
      return void app.notify(t.field.unchanged(t.name, t.nameFaults.taken));
    const rewrites = outcome.changed.map((one) => (one.name === to ? { ...one, name: from } : one));
    const failed = await undoRewrites(app.library, rewrites);
    await refreshLibrary();
    if (failed.length > 0) app.notify(t.passages.notWritten(listOf(failed)));
  }
  const { done, faults } = newsOf({ ...outcome, cut: [] });
  if (done || faults) app.notify(`${done} ${faults}`.trim(), { label: app.words().undo, run: undo });
  return true;
}
