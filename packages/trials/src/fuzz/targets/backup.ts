import { deepEqual, equal, match } from "node:assert/strict";
import { chance, pick } from "@gridcade/random";
import { exportBackup, readBackup } from "../../../../game-kit/src/storage/backup.js";
import { type Database, openDatabase } from "../../../../game-kit/src/storage/database.js";
import { contentHash } from "../../../../game-kit/src/storage/library.js";
import { mutateBytes, mutateJson, wordsOf } from "../mutate/index.js";
import type { Target } from "../target.js";
import { type Row, SAMPLES, SHELVES } from "./records.samples.js";

const OWN: Row = ["records", "settings:all", { version: 1, value: "this device's" }];

/** With no IndexedDB, it is in memory. */
async function databaseOf(rows: readonly Row[]): Promise<Database> {
  const database = openDatabase({ name: "fuzz" });
  await database.write(...rows);
  return database;
}

async function imported(bytes: Uint8Array): Promise<Database> {
  const database = await databaseOf([OWN]);
  await (await readBackup(database, new Blob([bytes as Uint8Array<ArrayBuffer>]))).apply(false);
  return database;
}

const allOf = (database: Database): Promise<unknown> =>
  Promise.all(SHELVES.map((shelf) => database.readAll(shelf, "")));
const fileOf = async (database: Database): Promise<Uint8Array> =>
  new Uint8Array(await (await exportBackup(database)).arrayBuffer());

const FILES = await Promise.all(SAMPLES.map((rows) => databaseOf(rows).then(fileOf)));
const words = [...wordsOf(SAMPLES), "$type", "of", "bytes", "number", "Map", "Set", "Date"];

/** `original` is given where the file's hashes have been left as they were. */
export const target: Target<{ bytes: Uint8Array; original?: Uint8Array }> = {
  runs: 1000,

  generate(random) {
    const original = pick(random, FILES);
    if (chance(random, 0.3)) return { bytes: mutateBytes(random, original, FILES), original };
    const start = original.indexOf(10) + 1;
    const end = start + Number(Buffer.from(original.subarray(0, start)).toString().split(" ")[2]);
    const entries = JSON.parse(Buffer.from(original.subarray(start, end)).toString());
    const list = Buffer.from(JSON.stringify(mutateJson(random, entries, { words })) ?? "");
    const line = Buffer.from(`gridcade-backup 1 ${list.length} ${contentHash(list)}\n`);
    return { bytes: new Uint8Array(Buffer.concat([line, list, original.subarray(end)])) };
  },

  async check({ bytes, original }) {
    const database = await imported(bytes).catch((error: Error) => error);
    if (database instanceof Error) {
      match(database.message, /^the (?:backup|file is not a backup)/);
      return database.message.replace(/[:;].*/, "");
    }
    equal(await database.read(OWN[0], OWN[1]), OWN[2]);
    if (original) deepEqual(await allOf(database), await allOf(await imported(original)));
    await imported(await fileOf(database));
    return "imported";
  },
};
