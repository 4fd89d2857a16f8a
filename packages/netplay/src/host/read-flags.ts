import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { DEFAULTS, RANGES } from "./settings.js";
import { DEFAULT_PORT, type HostOptions, siteUrlOf } from "./start-host.js";

/** A flag of your own, with a value. */
export interface Flag {
  /** Such as `--level <file>`. */
  readonly usage: string;
  readonly about: string;
  /** The message of an error that it throws is shown as wrong usage. */
  read(value: string): void;
}

const wholeNumber =
  ([min, max]: readonly [number, number]) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from ${min} to ${max}.`);
  };

const asUsage =
  <Value>(read: (text: string) => Value) =>
  (text: string): Value => {
    try {
      return read(text);
    } catch (error) {
      throw new InvalidArgumentError((error as Error).message);
    }
  };

function redisUrl(text: string): string {
  const url = text.includes("://") ? text : `redis://${text}`;
  if (/^rediss?:\/\/./.test(url) && URL.canParse(url)) return url;
  throw new InvalidArgumentError("It takes an address such as redis://127.0.0.1:6379.");
}

function pageFolder(text: string): string {
  // A package manager starts a script at the root, wherever it was typed.
  const folder = resolve(process.env.INIT_CWD ?? ".", text);
  if (existsSync(join(folder, "index.html"))) return folder;
  throw new InvalidArgumentError(`There is no index.html in ${folder}.`);
}

/** Gives only the flags that were typed. Ends the process on wrong usage, with status 2, and after `--help`. */
export function readFlags(name: string, argv: readonly string[], own: readonly Flag[] = []): HostOptions {
  const command = new Command(name)
    .description("Serves the page, and runs its matches.")
    .option("--lan", "let other machines on the network join (otherwise this one only)")
    .option("--port <number>", `0 takes a free one (default: ${DEFAULT_PORT})`, wholeNumber(RANGES.port))
    .option("--max-rooms <number>", `in this process (default: ${DEFAULTS.maxRooms})`, wholeNumber(RANGES.maxRooms))
    .option(
      "--return-seconds <number>",
      `how long a dropped player's seat is kept (default: ${DEFAULTS.returnSeconds})`,
      wholeNumber(RANGES.returnSeconds),
    )
    .option("--redis <url>", "share rooms with other processes", redisUrl)
    .option("--public-url <url>", "where players reach this process, if behind a proxy or a router", asUsage(siteUrlOf))
    .optionsGroup("For tests and tuning:")
    .option("--page <folder>", "serve this build as it is", pageFolder)
    .option("--seed <text>", "give every room the same matches", String)
    .option("--speed <number>", "run rooms this many times faster", wholeNumber(RANGES.speed));
  for (const { usage, about, read } of own) command.option(usage, about, asUsage(read));
  return command
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .parse(argv[0] === "--" ? argv.slice(1) : argv, { from: "user" })
    .opts();
}
