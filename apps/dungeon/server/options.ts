import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { dungeon, NUMBERS } from "@gridcade/game-dungeon/rules";
import { Command, InvalidArgumentError } from "commander";
import type { HostOptions } from "./host.js";
import { DEFAULTS } from "./settings.js";

/** Colyseus's usual one. */
const PORT = 2567;

const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from ${min} to ${max}.`);
  };

function redisUrl(text: string): string {
  const url = text.includes("://") ? text : `redis://${text}`;
  if (/^rediss?:\/\/./.test(url) && URL.canParse(url)) return url;
  throw new InvalidArgumentError("It takes an address such as redis://127.0.0.1:6379.");
}

function pageUrl(text: string): string {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError("It takes an address that starts with http:// or https://.");
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/?$/, "/");
}

function pageFolder(text: string): string {
  // pnpm starts a script at the root, wherever it was typed.
  const folder = resolve(process.env.INIT_CWD ?? ".", text);
  if (existsSync(join(folder, "index.html"))) return folder;
  throw new InvalidArgumentError(`There is no index.html in ${folder}.`);
}

function overridden(numbers: unknown, changes: unknown, path: string): unknown {
  const fits =
    changes !== null && typeof changes === typeof numbers && Array.isArray(changes) === Array.isArray(numbers);
  if (!fits) throw new InvalidArgumentError(`${path} should be like ${JSON.stringify(numbers).slice(0, 60)}.`);
  if (typeof changes !== "object" || Array.isArray(changes)) return changes;
  const merged = { ...(numbers as Record<string, unknown>) };
  for (const [key, change] of Object.entries(changes)) {
    if (!Object.hasOwn(merged, key))
      throw new InvalidArgumentError(`${path} has no "${key}". It has ${Object.keys(merged).join(", ")}.`);
    merged[key] = overridden(merged[key], change, `${path}.${key}`);
  }
  return merged;
}

function gameNumbers(text: string): typeof NUMBERS {
  let changes: unknown;
  try {
    changes = JSON.parse(text);
  } catch (error) {
    throw new InvalidArgumentError(`It is not JSON: ${(error as Error).message}.`);
  }
  const numbers = overridden(NUMBERS, changes, "numbers") as typeof NUMBERS;
  const checked = dungeon.schemas?.setup?.["~standard"].validate({ numbers, trapper: true, lesson: false });
  const [issue] = (checked as { issues?: { path: string[]; message: string }[] } | undefined)?.issues ?? [];
  if (issue) throw new InvalidArgumentError(`${issue.path.join(".")}: ${issue.message}.`);
  return numbers;
}

/** Ends the process on wrong usage, with status 2, and after `--help`. */
export function readOptions(argv: readonly string[]): Omit<HostOptions, "page"> & { readonly page?: string } {
  return new Command("pnpm host")
    .description("Serves the dungeon and runs its two-player matches.")
    .option("--lan", "let other machines on the network join (otherwise this one only)")
    .option("--port <number>", "0 takes a free one", wholeNumber(0, 65535), PORT)
    .option("--max-rooms <number>", "in this process", wholeNumber(1, 10_000), DEFAULTS.maxRooms)
    .option(
      "--return-seconds <number>",
      "how long a dropped player's seat is kept",
      wholeNumber(1, 3600),
      DEFAULTS.returnSeconds,
    )
    .option("--redis <url>", "share rooms with other processes", redisUrl)
    .option("--public-url <url>", "where players reach this process, if behind a proxy or a router", pageUrl)
    .optionsGroup("For tests and tuning:")
    .option("--page <folder>", "serve this build as it is", pageFolder)
    .option("--seed <text>", "give every room the same matches", String)
    .option("--numbers <json>", "change some of the game's numbers", gameNumbers)
    .option("--speed <number>", "run rooms this many times faster", wholeNumber(1, 100), DEFAULTS.speed)
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .parse(argv[0] === "--" ? argv.slice(1) : argv, { from: "user" })
    .opts();
}
