import { renderUnicodeCompact } from "uqr";
import { HostError } from "./host-error.js";
import { type Flag, readFlags } from "./read-flags.js";
import type { HostedGame } from "./settings.js";
import { type Host, type HostOptions, startHost } from "./start-host.js";

/** How long a stop may wait on Redis, or on a socket that does not answer. */
const STOP_MS = 3000;

/** A flag overrides the option of its name. */
export interface CommandOptions extends Omit<HostOptions, "page"> {
  /** As it is typed, for its messages; `npm run host --` by default. */
  readonly command?: string;
  /** The folder to serve; or a function that builds it, and is not called under `--page`. */
  readonly page?: string | (() => string);
  /** They are read before the games are. */
  readonly flags?: readonly Flag[];
}

function qrCode(url: string): string {
  const lines = renderUnicodeCompact(url, { border: 2 }).split("\n");
  // White on black whatever the terminal's theme, since not every camera reads a negative.
  return lines.map((line) => `  ${process.stdout.isTTY ? `\x1b[97;40m${line}\x1b[0m` : line}`).join("\n");
}

function greeting({ url, sharedUrls }: Host, command: string, lan = false): string {
  const [shared] = sharedUrls;
  const advice = shared
    ? "Open a room in a game, and give its code to the other players."
    : lan
      ? "This machine is on no network, so no other can join."
      : `Only this machine can join. For a phone or another computer, run: ${command} --lan`;
  return [
    "\n  The host is open.\n",
    `  Local:   ${url}`,
    ...sharedUrls.map((other) => `  Network: ${other}`),
    ...(shared ? [`\n${qrCode(shared)}`] : []),
    `\n  ${advice}\n  Ctrl+C stops the host.\n`,
  ].join("\n");
}

function stopOnSignal(host: Host): void {
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      setTimeout(() => process.exit(), STOP_MS);
      void host.close().finally(() => process.exit());
    });
  }
}

/**
 * `startHost` as a whole program: it reads the command line, prints its link and a QR code, and stops on Ctrl+C.
 *
 * @example await runHost({ game, page: "dist" });
 */
export async function runHost<State, Command, Setup, Event, SeatView>(
  options: CommandOptions &
    (HostedGame<State, Command, Setup, Event, SeatView> | { readonly games: readonly HostedGame[] }),
): Promise<void> {
  const { command = "npm run host --", page } = options;
  const flags = readFlags(command, process.argv.slice(2), options.flags);
  try {
    const folder = flags.page ?? (typeof page === "function" ? page() : page);
    const host = await startHost({ ...options, ...flags, page: folder });
    // Colyseus leaves some of its calls unawaited, and one that Redis refuses must not end every match. This hears those too.
    process.on("uncaughtException", (error) => console.error("The host goes on after an error:", error));
    stopOnSignal(host);
    console.log(greeting(host, command, flags.lan ?? options.lan));
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
