import { type ReadonlySignal, signal } from "@preact/signals";
import * as z from "zod/mini";
import type { App } from "../app/app.js";
import { defineRecords } from "../storage/records.js";
import type { Level } from "./levels.js";

/** The quickest win of a level, as it was then. */
const WIN = z.object({ ticks: z.number(), fingerprint: z.string() });

export interface Wins {
  /** By the level's id. None until they are read. */
  readonly all: ReadonlySignal<ReadonlyMap<string, z.infer<typeof WIN>> | undefined>;
  add(level: Pick<Level<unknown>, "id" | "fingerprint">, ticks: number): Promise<void>;
}

export function createWins({ database, name }: Pick<App, "database" | "name">): Wins {
  const records = defineRecords(database, { kind: `${name}/win`, schema: WIN });
  const all = signal<Wins["all"]["value"]>(undefined);
  async function read(): Promise<void> {
    all.value = await records.all();
  }
  records.onChange(read);
  read();
  return {
    all,
    async add({ id, fingerprint }, ticks) {
      await records.update(id, (best) =>
        best?.fingerprint === fingerprint && best.ticks <= ticks ? best : { ticks, fingerprint },
      );
      await read();
    },
  };
}
