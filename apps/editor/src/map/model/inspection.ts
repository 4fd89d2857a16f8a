import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { EditorHost } from "../../format.js";
import { pointerReleased } from "../../pointer-released.js";
import { JobWorker } from "../../workers/job-worker.js";
import type { Findings, Jobs } from "./background/jobs.js";
import type { MapDocument } from "./document.js";

export { REACH } from "@gridcade/game-egg-hunter/check";

export interface Inspection {
  /** The latest to have come; none before the first. */
  readonly findings: ReadonlySignal<Findings | undefined>;
  /** The map has changed since `findings`. */
  readonly pending: ReadonlySignal<boolean>;
  /** Why the last check failed, if it did. */
  readonly failure: ReadonlySignal<Error | undefined>;
  dispose(): void;
}

/** Checks the map in a worker, now and whenever it has been left alone for `delay` milliseconds after an edit. */
export function inspect(
  document: MapDocument,
  host: Pick<EditorHost, "name" | "formerNames" | "neighbours">,
  delay = 250,
): Inspection {
  const findings = signal<Findings | undefined>();
  const failure = signal<Error | undefined>();
  const pending = signal(true);
  const worker = new JobWorker<Jobs>(document.spawn);
  let latest = 0;
  let queue = Promise.resolve();

  async function check(request: number, others?: ReturnType<EditorHost["neighbours"]>): Promise<void> {
    if (request !== latest) return;
    try {
      const neighbours = (await others) ?? [];
      await pointerReleased();
      if (request !== latest) return;
      const found = await worker.run((jobs) =>
        jobs.inspect({
          name: host.name.peek(),
          formerNames: host.formerNames(),
          snapshot: document.snapshot(),
          neighbours,
        }),
      );
      if (request !== latest) return;
      findings.value = found;
      failure.value = undefined;
    } catch (error) {
      if (request !== latest) return;
      failure.value = error as Error;
    }
    pending.value = false;
  }

  const stop = effect(() => {
    document.revision.value;
    host.name.value;
    // Asked for here, so that the map is checked again when one of them comes or changes.
    const others = document.meta.peek().passages?.some(({ to }) => to.map !== undefined)
      ? host.neighbours()
      : undefined;
    const request = ++latest;
    untracked(() => {
      pending.value = true;
    });
    // One at a time: a slow check is followed by the newest, not by all that were asked for meanwhile.
    const ask = (): void => {
      queue = queue.then(() => check(request, others));
    };
    const timer = setTimeout(ask, request === 1 ? 0 : delay);
    return () => clearTimeout(timer);
  });

  function dispose(): void {
    latest++;
    stop();
    worker.stop();
  }
  return { findings, pending, failure, dispose };
}
