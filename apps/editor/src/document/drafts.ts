import { contentHash, defineRecords } from "@gridcade/game-kit";
import * as z from "zod";
import { app } from "../app.js";
import type { FileId } from "../kinds.js";

const cell = z.object({ x: z.number(), y: z.number() });
const schema = z.object({
  kind: z.enum(["ehm", "tdl"]),
  name: z.string(),
  /** The hash of the saved file that the edits started from. */
  base: z.string(),
  at: z.number(),
  bytes: z.custom<Uint8Array>(ArrayBuffer.isView),
  /** Where the work has moved the exits of other maps' passages, which are to follow when it is saved. */
  exits: z.array(z.object({ from: cell, to: cell.optional() })).optional(),
});

/** A record for each time that a file is opened, so that two tabs never share one. */
export const drafts = defineRecords(app.database, { kind: "editor/draft", schema });

export type Draft = z.infer<typeof schema> & { readonly id: string };

const lockOf = (id: string): string => `gridcade/draft/${id}`;

/** Marks a draft as being worked on, until what is returned is called or the page goes. */
export function holdDraft(id: string): () => Promise<void> {
  let release = (): void => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const released = navigator.locks?.request(lockOf(id), () => held).catch(() => {});
  return async () => {
    release();
    await released;
  };
}

/** Gives a restored draft a new id. Another tab that still offers the old one can then neither write over it nor discard it. */
export async function takeOverDraft(from: string, id: string): Promise<void> {
  const draft = await drafts.get(from);
  if (draft) await app.database.write(drafts.writeOf(from), drafts.writeOf(id, draft));
}

async function isSaved({ kind, name, bytes }: Draft): Promise<boolean> {
  const stored = (await app.library.list(kind)).find((file) => file.name === name);
  // After a failure, the library's file may be in memory only.
  return stored !== undefined && !app.database.failed.peek() && stored.hash === contentHash(bytes);
}

/**
 * The drafts that no open page is working on, latest first; where the browser has no locks, all of them. One that holds
 * just what is saved is deleted instead.
 */
export async function abandonedDrafts(file?: FileId): Promise<Draft[]> {
  const held = (await navigator.locks?.query().catch(() => undefined))?.held ?? [];
  const left = [...(await drafts.all())]
    .map(([id, draft]) => ({ ...draft, id }))
    .filter(({ id }) => !held.some(({ name }) => name === lockOf(id)))
    .filter(({ kind, name }) => !file || (kind === file.kind && name === file.name));
  const unsaved: Draft[] = [];
  for (const draft of left) {
    if (await isSaved(draft)) await drafts.delete(draft.id);
    else unsaved.push(draft);
  }
  return unsaved.sort((a, b) => b.at - a.at);
}

export async function moveDrafts(file: FileId, name: string): Promise<void> {
  for (const { id } of await abandonedDrafts(file)) await drafts.update(id, (draft) => draft && { ...draft, name });
}
