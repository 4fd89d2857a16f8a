import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { LOADING_MS, withDeadline } from "../deadline.js";
import { mayBeTiled } from "../tiled/file-types.js";
import type { ImportDialog } from "../tiled/import-dialog.js";

interface Pending {
  readonly files: readonly File[];
  readonly View: typeof ImportDialog;
  readonly finish: (files: File[]) => void;
}

const pending = signal<Pending | undefined>(undefined);

/** While an import is on show, files that come are for it. False if there is none. */
export function addToTiledImport(files: readonly File[]): boolean {
  const open = pending.value;
  if (!open) return false;
  const isNew = (file: File): boolean =>
    !open.files.some(({ name, size, lastModified }) =>
      name === file.name ? mayBeTiled(name) || (size === file.size && lastModified === file.lastModified) : false,
    );
  pending.value = { ...open, files: [...open.files, ...files.filter(isNew)] };
  return true;
}

/** The same files, with an `.ehm` in place of each Tiled map and its side files. */
export async function convertTiled(files: readonly File[]): Promise<File[]> {
  const { ImportDialog: View } = await withDeadline(import("../tiled/import-dialog.js"), LOADING_MS);
  return new Promise((resolve) => {
    const finish = (converted: File[]): void => {
      pending.value = undefined;
      resolve(converted);
    };
    pending.value = { files, View, finish };
  });
}

export function TiledImport(): JSX.Element | null {
  if (!pending.value) return null;
  const { View, files, finish } = pending.value;
  return <View files={files} onMore={addToTiledImport} onDone={finish} />;
}
