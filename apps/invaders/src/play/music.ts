import { defineRecords } from "@gridcade/game-kit";
import { signal } from "@preact/signals";
import * as z from "zod";
import { app } from "../app.js";

const records = defineRecords(app.database, { kind: "invaders/preferences", schema: z.object({ music: z.boolean() }) });

export const musicOn = signal(true);

export async function loadMusicChoice(): Promise<void> {
  musicOn.value = (await records.get("all"))?.music ?? true;
}

export function toggleMusic(): void {
  musicOn.value = !musicOn.value;
  records.put("all", { music: musicOn.value });
}
