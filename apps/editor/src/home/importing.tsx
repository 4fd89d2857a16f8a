import { MAX_FILE_BYTES } from "@gridcade/eggmap/internal";
import { addToLibrary, contentHash, type FileProblems, openEach, readPicked, unreadable } from "@gridcade/game-kit";
import { app } from "../app.js";
import { linkDiskFile } from "../document/disk.js";
import { editOpened } from "../document/opening.js";
import type { Kind } from "../format.js";
import { refreshLibrary } from "../library.js";
import { loadFormat } from "../load-format.js";
import { LeadsHere } from "../passages/passage-warning.js";
import { mayBeTiled, withoutTiled } from "../tiled/file-types.js";
import { addToTiledImport, convertTiled } from "./tiled-import.js";

/** Asks before a name is replaced, and for a map lists the passages that lead to it. Gives the name that the file got. */
function addFile(kind: Kind, name: string, bytes: Uint8Array): Promise<string | undefined> {
  const details = kind === "ehm" && <LeadsHere name={name} before="replace" />;
  return addToLibrary({ ...app, ask: (question) => app.ask({ ...question, details }) }, kind, { name, bytes });
}

/** By its extension; a file that has lost it, as on some phones, by whether it is a ZIP. */
function kindOf(name: string, bytes: Uint8Array): Kind | undefined {
  const extension = /\.(ehm|tdl)(?:\.txt|\.zip)?$/i.exec(name)?.[1]?.toLowerCase() as Kind | undefined;
  if (extension) return extension;
  if (bytes[0] === 0x50 && bytes[1] === 0x4b) return "ehm";
  return /\.txt$|^[^.]*$/i.test(name) ? "tdl" : undefined;
}

/** As `importFiles`, for what the browser's own picker gives. */
export async function importHandles(handles: readonly FileSystemFileHandle[]): Promise<void> {
  const read = new Map<File, FileSystemFileHandle>();
  const unread: FileProblems[] = [];
  for (const handle of handles) {
    await handle.getFile().then(
      (file) => read.set(file, handle),
      (error) => unread.push(unreadable(handle.name, error)),
    );
  }
  await importFiles([...read.keys()], [...read.values()], unread);
}

/** Adds picked or dropped files to the library, says what is wrong with any, and opens a lone one. None stops another. */
export async function importFiles(
  picked: File[],
  handles: readonly (FileSystemFileHandle | undefined)[] = [],
  unread: readonly FileProblems[] = [],
): Promise<void> {
  if (addToTiledImport(picked)) return;
  const faults = [...unread];
  const tiled = picked.filter(({ name }) => mayBeTiled(name));
  let files = picked;
  try {
    if (tiled.length > 0) files = await convertTiled(picked);
  } catch (error) {
    faults.push(...tiled.map(({ name }) => unreadable(name, error)));
    files = withoutTiled(picked);
  }
  const isLone = files.length === 1 && faults.length === 0;
  let added = 0;

  async function add(file: File): Promise<FileProblems | undefined> {
    const bytes = await readPicked(file, MAX_FILE_BYTES);
    const kind = kindOf(file.name, bytes);
    if (!kind) {
      const message =
        "the editor opens .ehm maps and .tdl levels, and Tiled maps (.tmx, .tmj) picked with their images";
      return { name: file.name, diagnostics: [{ severity: "error", code: "unknown-format", message }] };
    }
    const format = await loadFormat(kind);
    const { document, diagnostics } = await format.open(bytes);
    if (!document) return { name: file.name, diagnostics };

    const name = await addFile(kind, file.name, bytes);
    if (!name || !isLone) document.dispose();
    if (!name) return undefined;
    const hash = contentHash(bytes);
    const handle = handles[picked.indexOf(file)];
    linkDiskFile({ kind, name }, handle && { handle, hash });
    added++;
    if (isLone) await editOpened({ kind, name, format, document, base: hash });
    return undefined;
  }

  app.problems.value = [...faults, ...(await openEach(files, add))];
  await refreshLibrary();
  if (!isLone && added > 0) app.notify(app.words().filesAdded(added));
}
