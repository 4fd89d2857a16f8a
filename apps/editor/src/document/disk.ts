import { contentHash } from "@gridcade/game-kit";
import { withDeadline } from "../deadline.js";
import type { FileId } from "../kinds.js";

/** A network drive may never answer. Writing may first ask the user for permission. */
const READING_MS = 10_000;
const WRITING_MS = 60_000;

/** The File System Access API, which only some browsers have. */
interface Pickers {
  showOpenFilePicker?(options: { multiple: boolean }): Promise<FileSystemFileHandle[]>;
  showSaveFilePicker?(options: { suggestedName: string }): Promise<FileSystemFileHandle>;
}
const pickers = globalThis as Pickers;

interface DiskFile {
  readonly handle: FileSystemFileHandle;
  /** Of what it held when it was last read or written here. */
  hash?: string;
}

/** For as long as the page is open: a browser asks again for each file after a reload anyway. */
const linked = new Map<string, DiskFile>();
const keyOf = ({ kind, name }: FileId): string => `${kind}:${name}`;

export const diskFileOf = (file: FileId): DiskFile | undefined => linked.get(keyOf(file));

export function linkDiskFile(file: FileId, to: DiskFile | undefined): void {
  if (to) linked.set(keyOf(file), to);
  else linked.delete(keyOf(file));
}

export const canPick = (): boolean => Boolean(pickers.showOpenFilePicker && pickers.showSaveFilePicker);

function unlessCancelled(error: Error): undefined {
  if (error.name !== "AbortError") throw error;
  return undefined;
}

export async function pickToOpen(): Promise<FileSystemFileHandle[]> {
  return (await pickers.showOpenFilePicker?.({ multiple: true }).catch(unlessCancelled)) ?? [];
}

export async function pickToSave(suggestedName: string): Promise<FileSystemFileHandle | undefined> {
  return pickers.showSaveFilePicker?.({ suggestedName }).catch(unlessCancelled);
}

/** It must be called during the drop itself. */
export async function handleOf(item: DataTransferItem): Promise<FileSystemFileHandle | undefined> {
  const { getAsFileSystemHandle } = item as { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };
  const handle = await getAsFileSystemHandle?.call(item).catch(() => null);
  return handle?.kind === "file" ? (handle as FileSystemFileHandle) : undefined;
}

/** Whether another program has written the file since. One that cannot be read has nothing to lose. */
export async function hasChanged({ handle, hash }: DiskFile): Promise<boolean> {
  const reading = handle.getFile().then((file) => file.arrayBuffer());
  const buffer = await withDeadline(reading, READING_MS).catch(() => undefined);
  return hash !== undefined && buffer !== undefined && contentHash(new Uint8Array(buffer)) !== hash;
}

/** The browser writes beside the file and swaps at the end, so a failure leaves the old one whole. */
export async function writeToDisk(file: DiskFile, bytes: Uint8Array): Promise<void> {
  const stream = await withDeadline(file.handle.createWritable(), WRITING_MS);
  try {
    await withDeadline(stream.write(bytes as Uint8Array<ArrayBuffer>), WRITING_MS);
    await withDeadline(stream.close(), WRITING_MS);
  } catch (error) {
    stream.abort().catch(() => {});
    throw error;
  }
  file.hash = contentHash(bytes);
}
