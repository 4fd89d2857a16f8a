import { unreadable } from "@gridcade/game-kit";
import { signal } from "@preact/signals";
import { app } from "../app.js";
import { type FileId, KIND_NAMES, KINDS } from "../kinds.js";
import { words } from "../words/index.js";
import { abandonedDrafts, type Draft } from "./drafts.js";
import { Sitting, type Start } from "./sitting.js";

/** The file on the desk. It follows the address, but for unsaved work, which holds the address back. */
export const sitting = signal<Sitting | undefined>(undefined);
/** Unsaved work on the open file, left by a page that has gone. */
export const offered = signal<readonly Draft[]>([]);
/** The address tried to leave unsaved work, for this route. */
export const leavingFor = signal<readonly string[] | undefined>(undefined);

let latest = 0;

export function edit({ kind, name }: FileId): void {
  app.go("edit", kind, name);
}

export function followFiles(): void {
  app.route.subscribe((parts) => {
    const [screen, asked, name] = parts;
    const kind = KIND_NAMES.find((each) => each === asked);
    const file = screen === "edit" && kind && name ? { kind, name } : undefined;
    const current = sitting.peek();
    if (current && current.kind === file?.kind && current.name === file.name) return;
    if (current?.dirty.peek() || current?.saving.peek()) {
      leaveOnceSaved(current, parts);
      queueMicrotask(() => edit(current));
      return;
    }
    latest++;
    sitting.value = undefined;
    current?.close();
    if (file) openSaved(file);
  });
}

/** For Esc and the Library button. It asks before the address changes, so staying adds nothing to the history. */
export function backToLibrary(current: Sitting): void {
  if (current.dirty.peek() || current.saving.peek()) leaveOnceSaved(current, []);
  else app.go();
}

/** Waits for any save under way, and stays if it fails. Work that is still unsaved is asked about. */
export async function leaveOnceSaved(current: Sitting, to: readonly string[]): Promise<void> {
  while (current.saving.peek()) {
    const kept = await current.lastSave.peek();
    if (!kept || current.failure.peek() || sitting.peek() !== current) return;
  }
  if (current.dirty.peek()) leavingFor.value = to;
  else await abandon(to);
}

/** Closes the open file without asking, and goes elsewhere. */
export async function abandon(to: readonly string[]): Promise<void> {
  const current = sitting.peek();
  await current?.close({ discard: true });
  leavingFor.value = undefined;
  sitting.value = undefined;
  app.go(...to);
}

/** Opens what the library has under a name; or its latest draft, if that is all there is. */
export async function openSaved(file: FileId): Promise<void> {
  const turn = ++latest;
  const hash = (await app.library.list(file.kind)).find(({ name }) => name === file.name)?.hash;
  const [bytes, left] = await Promise.all([hash && app.library.read(hash), abandonedDrafts(file)]);
  if (turn !== latest) return;
  const [draft] = left;
  let opened = false;
  if (hash && bytes) opened = await putOnDesk(file, bytes, { base: hash });
  else if (draft) opened = await restoreDraft(draft);
  if (opened) offered.value = left.filter(({ id }) => id !== sitting.peek()?.id);
  else if (!sitting.peek() && app.route.peek()[2] === file.name) {
    app.replace();
    if (!bytes && !draft) app.notify(words().noSuchFile(file.name));
  }
}

/** Goes to a file whose document is already open, which spares a large map a second reading. */
export async function editOpened(start: Start): Promise<void> {
  const before = sitting.peek();
  const isOther = before && (before.kind !== start.kind || before.name !== start.name);
  if (isOther && before.dirty.peek()) {
    start.document.dispose();
    return edit(start);
  }
  latest++;
  const opened = new Sitting(start);
  sitting.value = opened;
  offered.value = [];
  edit(start);
  // The unsaved work that this one replaces is then among the drafts.
  await before?.close();
  const left = await abandonedDrafts(start);
  if (sitting.peek() === opened) offered.value = left.filter(({ id }) => id !== opened.id);
}

/** Saving it is still the user's to do. */
export function restoreDraft({ id, kind, name, base, bytes }: Draft): Promise<boolean> {
  return putOnDesk({ kind, name }, bytes, { base, unsaved: true, draft: id });
}

/** In place of what is there, whose unsaved work stays as a draft. False, with the reason on show, if it cannot be read. */
export async function putOnDesk(
  { kind, name }: FileId,
  bytes: Uint8Array,
  origin: Pick<Start, "base" | "unsaved" | "draft">,
): Promise<boolean> {
  const turn = ++latest;
  try {
    const format = await KINDS[kind].load();
    const { document, diagnostics } = await format.open(bytes);
    if (turn !== latest) document?.dispose();
    else if (!document) app.problems.value = [{ name, diagnostics }];
    else {
      const before = sitting.peek();
      offered.value = [];
      sitting.value = new Sitting({ kind, name, format, document, ...origin });
      await before?.close();
      return true;
    }
  } catch (error) {
    app.problems.value = [unreadable(name, error)];
  }
  return false;
}
