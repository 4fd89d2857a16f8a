// `pnpm host`
import { renderUnicodeCompact } from "uqr";
import { builtPage } from "./built-page.js";
import { type Host, openHost } from "./host.js";
import { HostError } from "./host-error.js";
import { readOptions } from "./options.js";

/** How long a stop may wait on Redis, or on a socket that does not answer. */
const STOP_MS = 3000;

function qrCode(url: string): string {
  const lines = renderUnicodeCompact(url, { border: 2 }).split("\n");
  // White on black whatever the terminal's theme, since not every camera reads a negative.
  return lines.map((line) => `  ${process.stdout.isTTY ? `\x1b[97;40m${line}\x1b[0m` : line}`).join("\n");
}

function greeting({ localUrl, sharedUrls }: Host, lan = false): string {
  const [shared] = sharedUrls;
  const advice = shared
    ? "Open a room in the game, and give its code to the other player."
    : lan
      ? "This machine is on no network, so no other can join."
      : "Only this machine can join. For a phone or another computer, run: pnpm host --lan";
  return [
    "\n  The dungeon is open.\n",
    `  Local:   ${localUrl}`,
    ...sharedUrls.map((url) => `  Network: ${url}`),
    ...(shared ? [`\n${qrCode(shared)}`] : []),
    `\n  ${advice}\n  Ctrl+C stops the host.\n`,
  ].join("\n");
}

try {
  const options = readOptions(process.argv.slice(2));
  const host = await openHost({ ...options, page: options.page ?? builtPage() });
  // Colyseus leaves some of its calls unawaited, and one that Redis refuses must not end every match. This hears those too.
  process.on("uncaughtException", (error) => console.error("The host goes on after an error:", error));
  let stopping = false;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      if (stopping) return;
      stopping = true;
      setTimeout(() => process.exit(), STOP_MS);
      void host.close().finally(() => process.exit());
    });
  }
  console.log(greeting(host, options.lan));
} catch (error) {
  if (!(error instanceof HostError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
