import { fork } from "node:child_process";
import { once } from "node:events";
import type { Question, Reading } from "./host.js";

export interface HostProcess {
  readonly url: string;
  ask(question: Question): Promise<Reading>;
}

export function percentile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.ceil(values.length * share) - 1] as number;
}

/** Runs a host in a process of its own for as long as `use` takes. */
export async function withHost<Result>(use: (host: HostProcess) => Promise<Result>): Promise<Result> {
  const host = fork(new URL("host.ts", import.meta.url));
  const ended = once(host, "exit").then(([status]) => Promise.reject(new Error(`the host ended: status ${status}`)));
  const answer = async <Answer>(): Promise<Answer> => (await Promise.race([once(host, "message"), ended]))[0];
  function ask(question: Question): Promise<Reading> {
    host.send(question);
    return answer();
  }
  try {
    return await use({ url: await answer<string>(), ask });
  } finally {
    if (host.connected) host.disconnect();
    await ended.catch(() => {});
  }
}
