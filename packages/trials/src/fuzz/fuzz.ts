import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { type FaultKind, type Job, LIMITS, type Limits, LOADING, NEWS, type News } from "./job.js";

export interface FuzzOptions {
  readonly seed: string;
  readonly from?: number;
  readonly runs?: number;
  readonly limits?: Limits;
  /** Where the inputs that fail are written. Without it none is. */
  readonly saveIn?: string;
  onProgress?(tried: number, of: number): void;
}

/** A fault, by the first input that showed it. */
export interface Find {
  readonly kind: FaultKind;
  readonly index: number;
  readonly message: string;
  count: number;
  savedAs?: string;
}

export interface Result {
  tried: number;
  planned: number;
  outcomes: Record<string, number>;
  finds: Find[];
  /** The highest peak of any child. */
  megabytes: number;
  /** Of processor time. */
  seconds: number;
}

/** Past these, more inputs would only repeat what is known. */
const MAX_FINDS = 20;
const MAX_REPEATS = 500;
const MAX_RESTARTS = 8;
const CHILD = fileURLToPath(new URL("child.ts", import.meta.url));

/** Tries a target in a child process, and goes on in a new one after each input that ends it. */
export async function fuzz(module: string, options: FuzzOptions): Promise<Result> {
  const { seed, from = 0, runs, limits = LIMITS, saveIn } = options;
  const result: Result = { tried: 0, planned: runs ?? 1, outcomes: {}, finds: [], megabytes: 0, seconds: 0 };
  const finds = new Map<string, Find>();
  let enough = false;
  const to = runs === undefined ? undefined : from + runs;

  for (let restarts = 0; result.tried < result.planned && restarts <= MAX_RESTARTS; restarts++) {
    const before = result.seconds;
    await runJob({ module, seed, from: from + result.tried, to, limits }, (news) => {
      if (news.type === "started") result.planned = news.to - from;
      if (news.type === "progress") {
        for (const [word, count] of Object.entries(news.outcomes))
          result.outcomes[word] = (result.outcomes[word] ?? 0) + count;
        result.tried = news.next - from;
        result.megabytes = Math.max(result.megabytes, news.megabytes);
        result.seconds = before + news.seconds;
        options.onProgress?.(result.tried, result.planned);
      }
      if (news.type === "fault") {
        const { kind, index, message } = news;
        const key = kind === "throw" ? signature(message) : `${kind} ${index}`;
        const find = finds.get(key) ?? { kind, index, message, count: 0 };
        find.count++;
        finds.set(key, find);
        enough = finds.size >= MAX_FINDS || find.count >= MAX_REPEATS || index === LOADING;
        result.tried = Math.max(result.tried, index + 1 - from);
      }
      return !enough;
    });
    result.finds = [...finds.values()];
    if (enough) break;
  }

  for (const find of result.finds) {
    if (!saveIn || find.index === LOADING) continue;
    await runJob({ module, seed, from: find.index, limits, saveAs: join(saveIn, String(find.index)) }, (news) => {
      if (news.type === "saved") find.savedAs = news.path;
      return true;
    });
  }
  return result;
}

/** Throws from one place are one find, whatever values their messages quote. */
function signature(stack: string): string {
  const frames = stack.split("\n").filter((line) => /^\s+at /.test(line) && !line.includes("node:"));
  return frames.slice(0, 2).join() || stack.replace(/\d+/g, "");
}

/** `listen` returns false to end the child. */
async function runJob(job: Omit<Job, "marker">, listen: (news: News) => boolean): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "gridcade-fuzz-job-"));
  const marker = join(folder, "index");
  writeFileSync(marker, Int32Array.of(LOADING));
  // A heap held under the limit is collected in time, so that garbage is not taken for a leak.
  const heap = `--max-old-space-size=${Math.floor(job.limits.megabytes * 0.75)}`;
  const flags = [heap, "--conditions=@gridcade/source", "--import", "tsx"];
  const child = spawn(process.execPath, [...flags, CHILD, JSON.stringify({ ...job, marker })], {
    cwd: fileURLToPath(new URL(".", import.meta.url)),
    stdio: ["ignore", "inherit", "pipe", "pipe"],
  });
  let errors = "";
  let explained = false;
  child.stderr?.on("data", (text) => {
    errors = (errors + text).slice(-8000);
  });
  createInterface(child.stdio[NEWS] as Readable).on("line", (line) => {
    if (explained) return;
    const news: News = JSON.parse(line);
    if (!listen(news)) explained = child.kill("SIGKILL");
    if (news.type === "fault" && news.kind !== "throw") explained = true;
  });
  const [code, signal] = await once(child, "close");
  const index = new Int32Array(new Uint8Array(readFileSync(marker)).buffer)[0] ?? LOADING;
  rmSync(folder, { recursive: true });
  if (code === 0 || explained) return;
  if (errors.includes("heap out of memory"))
    listen({ type: "fault", kind: "memory", index, message: "the heap is full" });
  else listen({ type: "fault", kind: "crash", index, message: `ended with ${signal ?? `code ${code}`}\n${errors}` });
}
