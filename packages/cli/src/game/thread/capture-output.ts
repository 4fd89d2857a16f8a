import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { LONGEST_LINE, MOST_LINES } from "../printed.js";
import { send } from "./send.js";

/** Sends the start of what a game prints to the main thread. Node's own streams would keep it all while a job runs. */
export function captureOutput(): void {
  let writes = 0;
  function take(data: string | Uint8Array): void {
    if (writes++ > MOST_LINES) return;
    const text = typeof data === "string" ? data : Buffer.from(data).toString();
    send({ kind: "printed", text: text.slice(0, MOST_LINES * LONGEST_LINE) });
    // To format a state on each tick takes longer than to play it.
    if (writes > MOST_LINES) console.log = console.info = console.debug = console.warn = console.error = () => {};
  }

  for (const stream of [process.stdout, process.stderr]) {
    stream.write = (data: string | Uint8Array, ...rest: unknown[]) => {
      take(data);
      const done = rest.at(-1);
      if (typeof done === "function") done();
      return true;
    };
  }
  // Loggers write to the descriptors, which all threads share.
  for (const name of ["writeSync", "writeFileSync"] as const) {
    const write = fs[name] as (...given: unknown[]) => unknown;
    Reflect.set(fs, name, (file: unknown, data: string | Uint8Array, ...rest: unknown[]) => {
      if (file !== 1 && file !== 2) return write(file, data, ...rest);
      take(data);
      return Buffer.byteLength(data);
    });
  }
  syncBuiltinESMExports();
}
