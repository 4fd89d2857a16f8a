import {
  contentHash,
  type FileProblems,
  listFiles,
  notify,
  openEach,
  problems,
  readPicked,
  saveFile,
  shellWords,
  unreadable,
} from "@gridcade/app-shell";
import { MAX_FILE_BYTES } from "@gridcade/eggmap/internal";
import { signal } from "@preact/signals";
import { tie } from "../desk/disk.js";
import { editOpened } from "../desk/opening.js";
import { freeName } from "../file-names.js";
import type { Kind } from "../format.js";
import { type FileId, KINDS } from "../kinds.js";
import { refreshLibrary } from "../library.js";
import { mayBeTiled, withoutTiled } from "../tiled/file-types.js";
import { addToTiledImport, convertTiled } from "./tiled-import.js";

type Answer = "replace" | "both" | undefined;

/** A file is coming in under a name that the library has, with other content. */
export const clash = signal<(FileId & { answer(answer: Answer): void }) | undefined>(undefined);

let asked: Promise<unknown> = Promise.resolve();

/** One question at a time: more files may be dropped while one is on show. */
function ask(file: FileId): Promise<Answer> {
  const answered = asked.then(
    () =>
      new Promise<Answer>((resolve) => {
        const answer = (given: Answer): void => {
          clash.value = undefined;
          resolve(given);
        };
        clash.value = { ...file, answer };
      }),
  );
  asked = answered;
  return answered;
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
    const format = await KINDS[kind].load();
    const { document, diagnostics } = await format.open(bytes);
    if (!document) return { name: file.name, diagnostics };

    const hash = contentHash(bytes);
    const stored = await listFiles(kind);
    const answer = stored.some((other) => other.name === file.name && other.hash !== hash)
      ? await ask({ kind, name: file.name })
      : "replace";
    if (!answer || !isLone) document.dispose();
    if (!answer) return undefined;
    const name =
      answer === "both"
        ? freeName(
            file.name,
            kind,
            stored.map((other) => other.name),
          )
        : file.name;
    await saveFile(kind, name, bytes, undefined, { copyOf: file.name });
    const handle = handles[picked.indexOf(file)];
    tie({ kind, name }, handle && { handle, hash });
    added++;
    if (isLone) await editOpened({ kind, name, format, document, base: hash });
    return undefined;
  }

  problems.value = [...faults, ...(await openEach(files, add))];
  await refreshLibrary();
  if (!isLone && added > 0) notify(shellWords().filesAdded(added));
}
