import { unreadable } from "@gridcade/game-kit";
import { signal } from "@preact/signals";
import { app } from "../app.js";
import { freeFileName } from "../file-names.js";
import { type FileId, KIND_NAMES } from "../kinds.js";
import { type LibraryEntry, shelves } from "../library.js";
import { loadFormat } from "../load-format.js";
import { words } from "../words/index.js";
import { abandonedDrafts, type Draft } from "./drafts.js";
import { OpenDocument, type OpenDocumentOptions } from "./open-document.js";

/** The open file. It follows the URL, unless it has unsaved work: then the URL is put back and the user is asked. */
export const openDocument = signal<OpenDocument | undefined>(undefined);
/** Drafts of the open file that a closed or crashed tab left behind. */
export const offeredDrafts = signal<readonly Draft[]>([]);
/** Where the user was going when they were asked about unsaved work. */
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
    const current = openDocument.peek();
    if (current && current.kind === file?.kind && current.name === file.name) return;
    if (current?.dirty.peek() || current?.saving.peek()) {
      leaveOnceSaved(current, parts);
      queueMicrotask(() => edit(current));
      return;
    }
    latest++;
    openDocument.value = undefined;
    current?.close();
    if (file) openSaved(file);
  });
}

/** For Esc and the Library button. It asks before the address changes, so staying adds nothing to the history. */
export function backToLibrary(current: OpenDocument): void {
  if (current.dirty.peek() || current.saving.peek()) leaveOnceSaved(current, []);
  else app.go();
}

/** Waits for any save under way, and stays if it fails. Work that is still unsaved is asked about. */
export async function leaveOnceSaved(current: OpenDocument, to: readonly string[]): Promise<void> {
  const wasSaving = current.saving.peek();
  while (current.saving.peek()) {
    const kept = await current.lastSave.peek();
    if (!kept || current.failure.peek() || openDocument.peek() !== current) return;
  }
  if (current.dirty.peek()) {
    leavingFor.value = to;
    return;
  }
  await discardAndGo(to);
  // Leaving has cleared the notices, before this one could be read.
  if (wasSaving && current.passageNews) app.notify(current.passageNews);
}

/** Closes the open file without asking, and goes elsewhere. */
export async function discardAndGo(to: readonly string[]): Promise<void> {
  const current = openDocument.peek();
  await current?.close({ discard: true });
  leavingFor.value = undefined;
  openDocument.value = undefined;
  app.go(...to);
}

/** Opens what the library has under a name; or its latest draft, if that is all there is. */
export async function openSaved(file: FileId): Promise<void> {
  const request = ++latest;
  const hash = (await app.library.list(file.kind)).find(({ name }) => name === file.name)?.hash;
  const [bytes, left] = await Promise.all([hash && app.library.read(hash), abandonedDrafts(file)]);
  if (request !== latest) return;
  const [draft, ...older] = left;
  let opened = false;
  if (hash && bytes) opened = await openBytes(file, bytes, { base: hash });
  else if (draft) opened = await restoreDraft(draft);
  if (opened) offeredDrafts.value = hash && bytes ? left : older;
  else if (!openDocument.peek() && app.route.peek()[2] === file.name) {
    app.replace();
    if (!bytes && !draft) app.notify(words().noSuchFile(file.name));
  }
}

/** Goes to a file whose document is already open, which spares a large map a second reading. */
export async function editOpened(options: OpenDocumentOptions): Promise<void> {
  const before = openDocument.peek();
  const isOther = before && (before.kind !== options.kind || before.name !== options.name);
  if (isOther && before.dirty.peek()) {
    options.document.dispose();
    return edit(options);
  }
  latest++;
  const opened = new OpenDocument(options);
  openDocument.value = opened;
  offeredDrafts.value = [];
  edit(options);
  // The unsaved work that this one replaces is then among the drafts.
  await before?.close();
  const left = await abandonedDrafts(options);
  if (openDocument.peek() === opened) offeredDrafts.value = left.filter(({ id }) => id !== opened.id);
}

export function copyNameOf({ kind, name }: LibraryEntry): string {
  // Not a shipped level's own name, or the game would list two of that name.
  return freeFileName(
    name,
    kind,
    shelves[kind].value.map((file) => file.name),
  );
}

/** The copy joins the library only when it is saved. */
export async function editCopy(file: LibraryEntry): Promise<void> {
  const { kind, name, bytes } = file;
  try {
    if (!bytes) throw file.error;
    const format = await loadFormat(kind);
    const { document, diagnostics } = await format.open(bytes);
    if (document) await editOpened({ kind, name: copyNameOf(file), format, document, base: "" });
    else app.problems.value = [{ name, diagnostics }];
  } catch (error) {
    app.problems.value = [unreadable(name, error)];
  }
}

/** Opens a draft as unsaved work. */
export function restoreDraft({ id, kind, name, base, bytes, exits }: Draft): Promise<boolean> {
  return openBytes({ kind, name }, bytes, { base, unsaved: true, draft: id, exits });
}

/** Replaces the open file, whose unsaved work stays as a draft. If the bytes cannot be read, shows why and gives false. */
export async function openBytes(
  { kind, name }: FileId,
  bytes: Uint8Array,
  origin: Pick<OpenDocumentOptions, "base" | "unsaved" | "draft" | "exits">,
): Promise<boolean> {
  const request = ++latest;
  try {
    const format = await loadFormat(kind);
    const { document, diagnostics } = await format.open(bytes);
    if (request !== latest) document?.dispose();
    else if (!document) app.problems.value = [{ name, diagnostics }];
    else {
      const before = openDocument.peek();
      offeredDrafts.value = [];
      openDocument.value = new OpenDocument({ kind, name, format, document, ...origin });
      await before?.close();
      return true;
    }
  } catch (error) {
    app.problems.value = [unreadable(name, error)];
  }
  return false;
}
