import type { State } from "@gridcade/game-invaders/rules";
import { trackOf } from "@gridcade/game-invaders/view";
import { defineRecords } from "@gridcade/game-kit";
import { computed, effect, signal } from "@preact/signals";
import * as z from "zod";
import { app } from "../app.js";
import { assets } from "../stage.js";

const records = defineRecords(app.database, { kind: "invaders/preferences", schema: z.object({ music: z.boolean() }) });

export const musicOn = signal(true);

export async function loadMusicChoice(): Promise<void> {
  musicOn.value = (await records.get("all"))?.music ?? true;
}

export function toggleMusic(): void {
  musicOn.value = !musicOn.value;
  records.put("all", { music: musicOn.value });
}

/** Plays the music of the wave that a game is in, and none once that gives no state. Returns what stops it. */
export function followMusic(playing: () => State | undefined): () => void {
  const track = computed(() => {
    const state = playing();
    return state && musicOn.value ? trackOf(state) : undefined;
  });
  const stop = effect(() => void assets.music(track.value));
  return () => {
    stop();
    assets.music();
  };
}
