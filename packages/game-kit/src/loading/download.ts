import { type ReadonlySignal, signal } from "@preact/signals";
import { fetchOk } from "../levels/served-content.js";

export interface DownloadState {
  readonly status: "idle" | "loading" | "done" | "failed";
  /** In bytes. The total is 0 until it is known. */
  readonly received: number;
  readonly total: number;
  readonly error?: Error;
}

/** Something that a screen needs from the network. It is fetched once. */
export interface Download {
  readonly state: ReadonlySignal<DownloadState>;
  /** A screen waits for it, but goes on without it if it fails. */
  readonly optional: boolean;
  /** Begins, unless it has begun; after a failure, begins again. */
  load(): Promise<void>;
}

export interface SizedFile {
  readonly url: string;
  readonly bytes: number;
}

/** Fetches files side by side, and counts their bytes as the download's progress. */
export type FetchFiles = (files: readonly SizedFile[]) => Promise<Uint8Array<ArrayBuffer>[]>;

async function fetchCounting(url: string, count: (bytes: number) => void): Promise<Uint8Array<ArrayBuffer>> {
  const reader = (await fetchOk(url)).body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    chunks.push(read.value);
    count(read.value.length);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** @example const font = createDownload(async (fetchFiles) => use(await fetchFiles([{ url: "a.ttf", bytes: 52_000 }]))); */
export function createDownload(work: (fetchFiles: FetchFiles) => Promise<void>, { optional = false } = {}): Download {
  const state = signal<DownloadState>({ status: "idle", received: 0, total: 0 });
  let running: Promise<void> | undefined;

  async function run(): Promise<void> {
    let [received, total, over] = [0, 0, false];
    const count = (bytes: number): void => {
      received += bytes;
      // The other files of a try that has failed may still be coming.
      if (!over) state.value = { status: "loading", received, total };
    };
    count(0);
    try {
      await work((files) => {
        total += files.reduce((sum, { bytes }) => sum + bytes, 0);
        count(0);
        return Promise.all(files.map(({ url }) => fetchCounting(url, count)));
      });
      state.value = { status: "done", received: total, total };
    } catch (error) {
      state.value = { status: "failed", received, total, error: error as Error };
      throw error;
    } finally {
      over = true;
    }
  }

  return {
    state,
    optional,
    load() {
      running ??= run().catch((error) => {
        running = undefined;
        throw error;
      });
      return running;
    },
  };
}
