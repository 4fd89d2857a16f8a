import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Glyph } from "./glyph.js";

interface Opening {
  readonly label: string;
  readonly onFiles: (files: File[]) => void;
}

/** It names no file type: phones grey out every file when asked for an extension that they do not know. */
export function OpenFileButton({ label, onFiles }: Opening): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        <Glyph name="open" />
        {label}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // So that the same file, mended, can be picked again.
          currentTarget.value = "";
          onFiles(files);
        }}
      />
    </>
  );
}

/** Takes files dropped anywhere on the page, and shows `label` while they are held over it. */
export function FileDrop({
  label,
  onFiles,
}: Omit<Opening, "onFiles"> & { onFiles: (files: File[], items: DataTransferItem[]) => void }): JSX.Element | null {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      if (event.type === "drop") onFiles([...event.dataTransfer.files], [...event.dataTransfer.items]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, follow, { signal: listening.signal });
    return () => listening.abort();
  }, [onFiles]);
  return over ? <div class="drop-zone">{label}</div> : null;
}

export function download(name: string, content: string | Uint8Array | Blob): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Reads at most one byte past `limit`, which is enough for a parser to refuse the file. */
export async function readPicked(file: File, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}
