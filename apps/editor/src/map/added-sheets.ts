import { defineRecords } from "@gridcade/game-kit";
import { signal } from "@preact/signals";
import * as z from "zod";
import { app } from "../app.js";
import { randomId } from "../random-id.js";
import { cutSheet, type PngSheet, Refusal, readPicture } from "./model/index.js";

const schema = z.object({
  name: z.string(),
  at: z.number(),
  cutting: z.object({ tileWidth: z.number(), tileHeight: z.number(), margin: z.number(), spacing: z.number() }),
  bytes: z.custom<Uint8Array>(ArrayBuffer.isView),
});
const records = defineRecords(app.database, { kind: "editor/sheet", schema });

export interface AddedSheet {
  readonly id: string;
  readonly name: string;
  /** Cut when first shown, so that opening a map never waits for it. None if its PNG has been damaged. */
  cut(): PngSheet | undefined;
}

/** The PNG sheets that were added, oldest first. They serve every map until they are removed. */
export const addedSheets = signal<readonly AddedSheet[]>([]);

function listed(id: string, { name, bytes, cutting }: z.infer<typeof schema>, sheet?: PngSheet): AddedSheet {
  function cut(): PngSheet | undefined {
    try {
      sheet ??= cutSheet(readPicture(bytes), cutting);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    return sheet;
  }
  return { id, name, cut };
}

/** Lists those of earlier visits and of other tabs. */
export async function loadSheets(): Promise<void> {
  const stored = [...(await records.all())].sort(([, a], [, b]) => a.at - b.at);
  const known = addedSheets.peek();
  const more = stored.filter(([id]) => !known.some((sheet) => sheet.id === id));
  addedSheets.value = [...known, ...more.map(([id, record]) => listed(id, record))];
}

/** `sheet` is what the PNG gives, cut so. */
export function addSheet(png: Omit<z.infer<typeof schema>, "at">, sheet: PngSheet): void {
  const record = { ...png, at: Date.now() };
  const id = randomId();
  addedSheets.value = [...addedSheets.peek(), listed(id, record, sheet)];
  records.put(id, record);
}

/** Maps keep the tiles that they took from it. */
export function removeSheet({ id }: AddedSheet): void {
  addedSheets.value = addedSheets.peek().filter((sheet) => sheet.id !== id);
  records.delete(id);
}
