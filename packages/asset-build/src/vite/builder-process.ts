import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { stepsOf } from "../build-assets.js";
import type { Report } from "./builder.js";

const [, , appFolder = "", ...only] = process.argv;

/** Waits until it is sent, as the next step may hold the thread for seconds. It ends this process if Vite has gone. */
function send(report: Report): Promise<void> {
  return new Promise((resolve) =>
    process.send?.(report, (error: Error | null) => (error ? process.exit() : resolve())),
  );
}

try {
  const all = stepsOf(appFolder, (await import(pathToFileURL(join(appFolder, "assets.ts")).href)).default);
  const steps = [...all].filter(([step]) => only.length === 0 || only.includes(step));
  await send({ steps: steps.map(([step]) => step) });
  for (const [step, make] of steps) await send({ step, paths: await make() });
} catch (error) {
  await send({ error: (error as Error).message });
}
