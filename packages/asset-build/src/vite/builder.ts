import { fork } from "node:child_process";
import { basename, join } from "node:path";

/** What the builder's process sends: the names of the steps, then the files of each; or why it stopped. */
export type Report = { step: string; paths: string[] } | { steps: string[] } | { error: string };

export interface Builder {
  /** Their paths in `generated/`, once they are made. None for a step that the app does not have. */
  filesOf(step: string): Promise<string[]>;
  allFiles(): Promise<string[]>;
  stop(): void;
}

/** Runs an app's steps, or `only` those named, in a process of their own, which leaves this one free, and which resvg may abort. */
export function startBuilder(appFolder: string, only: readonly string[] = []): Builder {
  const child = fork(join(import.meta.dirname, "builder-process.ts"), [appFolder, ...only]);
  const made = new Map<string, string[]>();
  const waiting = new Set<() => void>();
  let steps: string[] | undefined;
  let fault: string | undefined;
  const wake = (): void => {
    for (const resolve of waiting) resolve();
    waiting.clear();
  };
  child.on("message", (report: Report) => {
    if ("step" in report) made.set(report.step, report.paths);
    else if ("steps" in report) steps = report.steps;
    else fault = report.error;
    wake();
  });
  const fail = (why: string): void => {
    fault ??= why;
    wake();
  };
  child.on("error", ({ message }) => fail(message));
  child.on("close", (status, signal) => fail(`its process ended with ${signal ?? `status ${status}`}`));

  async function until(isDone: () => boolean): Promise<void> {
    while (!isDone()) {
      if (fault) throw new Error(`The art and sound of ${basename(appFolder)} could not be made: ${fault}`);
      await new Promise<void>((resolve) => waiting.add(resolve));
    }
  }

  return {
    async filesOf(step) {
      await until(() => made.has(step) || steps?.includes(step) === false);
      return made.get(step) ?? [];
    },
    async allFiles() {
      await until(() => made.size === steps?.length);
      return [...made.values()].flat();
    },
    stop: () => void child.kill(),
  };
}
