import { randomInt } from "node:crypto";
import { type Dungeon, type DungeonOptions, generateDungeon, toAscii } from "@gridcade/dungeon-gen";
import { EXIT, type ExitCode, UsageError } from "../exit.js";
import { print } from "../print.js";
import { toJson } from "../reports/json.js";

type Flags = Omit<DungeonOptions, "seed"> & { readonly seed?: string; readonly format: "text" | "json" };

function generate(options: DungeonOptions): Dungeon {
  try {
    return generateDungeon(options);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // The library's message starts with the option's name, which the user knows as a flag.
    throw new UsageError(`--${error.message.replace(/^roomSize/, "room-size")}`);
  }
}

export function dungeon({ seed, format, ...shape }: Flags): ExitCode {
  const made = generate({ ...shape, seed: seed ?? String(randomInt(1e9)) });
  if (seed === undefined) process.stderr.write(`seed ${made.seed}\n`);
  const picture = toAscii(made);
  print(
    format === "json"
      ? toJson({ ...made, blocked: [...made.blocked], roomOf: [...made.roomOf], rows: picture.split("\n") })
      : `${picture}\n`,
  );
  return EXIT.fine;
}
