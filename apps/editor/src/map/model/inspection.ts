import type { MapDiagnostic } from "@gridcade/game-egg-hunter/check";
import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Desk } from "../../format.js";
import { lull } from "../../lull.js";
import { JobWorker } from "../../workers/job-worker.js";
import type { Size } from "./area.js";
import type { Jobs } from "./background/jobs.js";
import type { MapDocument } from "./document.js";

export { REACH } from "@gridcade/game-egg-hunter/check";

/** Its size is the map's when it was looked at, which a resize may have changed since. */
export interface Findings extends Size {
  /** The game's own check. One about a place has `cell: [x, y]`. */
  readonly diagnostics: readonly MapDiagnostic[];
  /** A byte a cell, row by row. `reach[cell] & REACH.foot` is where the player can stand; so `boat`, `train`, `duck`. */
  readonly reach: Uint8Array;
}

export interface Inspection {
  /** The latest to have come; none before the first. */
  readonly findings: ReadonlySignal<Findings | undefined>;
  /** The map has changed since `findings`. */
  readonly pending: ReadonlySignal<boolean>;
  /** Why the last look failed, if it did. */
  readonly failure: ReadonlySignal<Error | undefined>;
  dispose(): void;
}

/** Checks the map in a worker, now and whenever it has been left alone for `delay` milliseconds after an edit. */
export function inspect(
  document: MapDocument,
  desk: Pick<Desk, "name" | "formerNames" | "neighbours">,
  delay = 250,
): Inspection {
  const findings = signal<Findings | undefined>();
  const failure = signal<Error | undefined>();
  const pending = signal(true);
  const worker = new JobWorker<Jobs>(document.spawn);
  let latest = 0;
  let queue = Promise.resolve();

  async function look(turn: number, others?: ReturnType<Desk["neighbours"]>): Promise<void> {
    if (turn !== latest) return;
    try {
      const neighbours = (await others) ?? [];
      await lull();
      if (turn !== latest) return;
      const found = await worker.run((jobs) =>
        jobs.inspect({
          name: desk.name.peek(),
          formerNames: desk.formerNames(),
          snapshot: document.snapshot(),
          neighbours,
        }),
      );
      if (turn !== latest) return;
      findings.value = found;
      failure.value = undefined;
    } catch (error) {
      if (turn !== latest) return;
      failure.value = error as Error;
    }
    pending.value = false;
  }

  const stop = effect(() => {
    document.revision.value;
    desk.name.value;
    // Asked for here, so that the map is checked again when one of them comes or changes.
    const others = document.meta.peek().passages?.some(({ to }) => to.map !== undefined)
      ? desk.neighbours()
      : undefined;
    const turn = ++latest;
    untracked(() => {
      pending.value = true;
    });
    // One at a time: a slow look is followed by the newest, not by all that were asked for meanwhile.
    const ask = (): void => {
      queue = queue.then(() => look(turn, others));
    };
    const timer = setTimeout(ask, turn === 1 ? 0 : delay);
    return () => clearTimeout(timer);
  });

  function dispose(): void {
    latest++;
    stop();
    worker.stop();
  }
  return { findings, pending, failure, dispose };
}
