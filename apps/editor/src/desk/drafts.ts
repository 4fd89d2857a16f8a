import { defineRecords } from "@gridcade/app-shell";
import * as z from "zod";
import type { FileId } from "../kinds.js";

const schema = z.object({
  kind: z.enum(["ehm", "tdl"]),
  name: z.string(),
  /** The hash of the saved file that it grew from. */
  base: z.string(),
  at: z.number(),
  bytes: z.custom<Uint8Array>(ArrayBuffer.isView),
});

/** A record for each time that a file is opened, so that two tabs never share one. */
export const drafts = defineRecords("editor/draft", 1, schema);

export type Draft = z.infer<typeof schema> & { readonly id: string };

const lockOf = (id: string): string => `gridcade/draft/${id}`;

/** Marks a draft as being worked on, until what is returned is called or the page goes. */
export function holdDraft(id: string): () => void {
  let release = (): void => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  navigator.locks?.request(lockOf(id), () => held).catch(() => {});
  return release;
}

/** The drafts that no open page is working on, latest first. Where the browser has no locks, all of them. */
export async function abandonedDrafts(file?: FileId): Promise<Draft[]> {
  const held = (await navigator.locks?.query().catch(() => undefined))?.held ?? [];
  return [...(await drafts.all())]
    .map(([id, draft]) => ({ ...draft, id }))
    .filter(({ id }) => !held.some(({ name }) => name === lockOf(id)))
    .filter(({ kind, name }) => !file || (kind === file.kind && name === file.name))
    .sort((a, b) => b.at - a.at);
}

export async function moveDrafts(file: FileId, name: string): Promise<void> {
  for (const { id, ...draft } of await abandonedDrafts(file)) await drafts.put(id, { ...draft, name });
}
