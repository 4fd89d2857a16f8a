import { randomBytes } from "node:crypto";
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A signal that comes during the work ends the process after it. */
async function uninterrupted<Result>(work: () => Result): Promise<Result> {
  let held: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => {
    held = signal;
  };
  for (const signal of SIGNALS) process.on(signal, hold);
  try {
    return work();
  } finally {
    // Signals are delivered when the event loop polls, which it surely does between two immediates.
    await setImmediate();
    await setImmediate();
    for (const signal of SIGNALS) process.off(signal, hold);
    if (held) process.kill(process.pid, held);
  }
}

function writeDraft(draft: string, data: Uint8Array, old: Stats | undefined): void {
  const descriptor = openSync(draft, "wx");
  try {
    // In a container, root often works on another user's checkout.
    if (old && process.getuid?.() === 0) fchownSync(descriptor, old.uid, old.gid);
    if (old) fchmodSync(descriptor, old.mode);
    writeFileSync(descriptor, data);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Writes a whole file or nothing, in the place of `old`. A link stays a link, the permissions are kept, and missing
 * folders are made. `stillWanted` is asked at the last moment, and its answer is the result.
 */
export function writeFile(
  path: string,
  data: Uint8Array,
  old: Stats | undefined,
  stillWanted: () => boolean,
): Promise<boolean> {
  // Renaming over a read-only file would succeed.
  if (old) accessSync(path, constants.W_OK);
  else mkdirSync(dirname(path), { recursive: true });
  const target = old ? realpathSync(path) : path;
  const draft = join(dirname(target), `.gridcade-${randomBytes(6).toString("hex")}.tmp`);
  return uninterrupted(() => {
    try {
      writeDraft(draft, data, old);
      if (!stillWanted()) return false;
      renameSync(draft, target);
      return true;
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
