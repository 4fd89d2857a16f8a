import { filesIn } from "../target.js";

export const SHELVES = ["contents", "names", "records"] as const;
export type Row = readonly [shelf: (typeof SHELVES)[number], key: string, value: unknown];

/** A sample has in base 64 what the database has as bytes. */
export const SAMPLES = [...filesIn("fixtures/storage").values()].map((file): Row[] => {
  const bytes = (text: unknown): Uint8Array => new Uint8Array(Buffer.from(text as string, "base64"));
  const { stores } = JSON.parse(new TextDecoder().decode(file), (key, value) =>
    key === "bytes" ? bytes(value) : value,
  );
  return SHELVES.flatMap((shelf) =>
    Object.entries(stores[shelf]).map(([key, value]): Row => [shelf, key, shelf === "contents" ? bytes(value) : value]),
  );
});
