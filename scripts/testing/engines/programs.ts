import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

/** A test worker outlives these while it waits for its browser, which may hang. */
const ENDINGS = ["exit", "disconnect", "SIGINT", "SIGTERM", "SIGHUP"];

/** Whether any process of the group was there to take the signal. */
function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals): boolean {
  try {
    return pid !== undefined && process.kill(-pid, signal);
  } catch {
    return false;
  }
}

/** Programs that share a temporary home, and that go with it, along with all that they started. */
export class Programs {
  readonly home = mkdtempSync(join(tmpdir(), "gridcade-engine-"));
  private readonly children: ChildProcess[] = [];

  constructor() {
    for (const ending of ENDINGS) process.once(ending, this.remove);
  }

  /** It gets none of the user's settings, display, session bus or proxy. */
  start(program: string, words: readonly string[], settings: Record<string, string> = {}): ChildProcess {
    const { home } = this;
    const env = { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: home, TMPDIR: home, XDG_RUNTIME_DIR: home };
    const child = spawn(program, words, { cwd: home, env: { ...env, ...settings }, detached: true });
    this.children.unshift(child);
    return child;
  }

  async stop(): Promise<void> {
    // Asked first, so that the X server takes its socket away.
    for (const child of this.children) {
      const running = child.exitCode === null && child.signalCode === null;
      const ended = new Promise((resolve) => child.once("exit", resolve));
      if (signalGroup(child, "SIGTERM") && running)
        await Promise.race([ended, setTimeout(5000, undefined, { ref: false })]);
    }
    for (const ending of ENDINGS) process.off(ending, this.remove);
    this.remove();
  }

  private readonly remove = (): void => {
    for (const child of this.children) signalGroup(child, "SIGKILL");
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  };
}
