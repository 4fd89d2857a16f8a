// The process that `main.ts` starts for one suite. A suite throws when its two sides' answers differ.
import type { Suite } from "./measure.js";

const { run }: { run: Suite } = await import(`./suites/${process.argv[2]}.js`);
process.send?.(await run(), () => process.exit());
