import { InvalidArgumentError, Option } from "commander";

export function formatOption(formats: readonly string[] = ["text", "json"]): Option {
  return new Option("--format <format>", "how to write the result").choices(formats).default("text");
}

export function forceOption(): Option {
  return new Option("--force", "replace any file but an input, even one that this command did not write");
}

export function gameOption(): Option {
  return new Option("--game <module>", "a JavaScript or TypeScript file that exports your game");
}

/** A game may do sums with its seed, so one that is written as a whole number is given as a number. */
export function seedOption(): Option {
  return new Option("--seed <seed>", "the game's seed (default: 0)").argParser((text) =>
    /^(?:0|-?[1-9]\d{0,14})$/.test(text) ? Number(text) : text,
  );
}

export function decimal(text: string): number {
  if (!/^-?(\d+|\d*\.\d+)$/.test(text)) throw new InvalidArgumentError("It takes a number, such as 40 or 0.5.");
  return Number(text);
}

export function count(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("It takes a whole number, such as 0 or 20.");
  return Number(text);
}

export function fromOneTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from 1 to ${most}.`);
  };
}

export function levelOption(): Option {
  return new Option("--level <name>", "only this level of an LDtk project, by its identifier or its iid");
}
