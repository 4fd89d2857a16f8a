import {
  addFile,
  contentHash,
  type FileProblems,
  notify,
  openEach,
  problems,
  readPicked,
  shellWords,
} from "@gridcade/app-shell";
import { MAX_FILE_BYTES } from "@gridcade/eggmap";
import { signal } from "@preact/signals";
import { tie } from "../desk/disk.js";
import { edit, openSaved, sitting } from "../desk/opening.js";
import { freeName } from "../file-names.js";
import type { Kind } from "../format.js";
import { type FileId, KINDS } from "../kinds.js";
import { isOwn, ownNames, refreshLibrary, shelves } from "../library.js";

type Answer = "replace" | "both" | undefined;

/** A file is coming in under a name that the library has, with other content. */
export const clash = signal<{ readonly name: string; answer(answer: Answer): void } | undefined>(undefined);

function ask(name: string): Promise<Answer> {
  return new Promise((resolve) => {
    const answer = (given: Answer): void => {
      clash.value = undefined;
      resolve(given);
    };
    clash.value = { name, answer };
  });
}

/** By its extension; a file that has lost it, as on some phones, by whether it is a ZIP. */
function kindOf(name: string, bytes: Uint8Array): Kind | undefined {
  const extension = /\.(ehm|tdl)(?:\.txt|\.zip)?$/i.exec(name)?.[1]?.toLowerCase() as Kind | undefined;
  if (extension) return extension;
  if (bytes[0] === 0x50 && bytes[1] === 0x4b) return "ehm";
  return /\.txt$|^[^.]*$/i.test(name) ? "tdl" : undefined;
}

/** Adds picked or dropped files to the library, says what is wrong with any, and opens a lone one. */
export async function importFiles(
  files: File[],
  handles: readonly (FileSystemFileHandle | undefined)[] = [],
): Promise<void> {
  const added: FileId[] = [];
  await refreshLibrary();

  async function add(file: File): Promise<FileProblems | undefined> {
    const bytes = await readPicked(file, MAX_FILE_BYTES);
    const kind = kindOf(file.name, bytes);
    if (!kind) {
      const message = "the editor opens .ehm maps and .tdl levels";
      return { name: file.name, diagnostics: [{ severity: "error", code: "unknown-format", message }] };
    }
    const { document, diagnostics } = await (await KINDS[kind].load()).open(bytes);
    if (!document) return { name: file.name, diagnostics };
    document.dispose();

    const hash = contentHash(bytes);
    const namesake = shelves[kind].value.find((other) => isOwn(other) && other.name === file.name);
    const answer = namesake && namesake.hash !== hash ? await ask(file.name) : "replace";
    if (!answer) return undefined;
    const name = answer === "both" ? freeName(file.name, kind, ownNames(kind)) : file.name;
    await addFile(kind, name, bytes);
    await refreshLibrary();
    const handle = handles[files.indexOf(file)];
    tie({ kind, name }, handle && { handle, hash });
    added.push({ kind, name });
    return undefined;
  }

  problems.value = await openEach(files, add);
  const [lone] = added;
  const open = sitting.peek();
  if (!lone) return;
  if (files.length > 1) notify(shellWords().filesAdded(added.length));
  else if (open?.kind === lone.kind && open.name === lone.name) await openSaved(lone);
  else edit(lone);
}
