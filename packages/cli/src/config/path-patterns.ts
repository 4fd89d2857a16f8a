import ignore from "ignore";

/** In `.gitignore`'s own spelling. Ours may have `\` or `./` in them, and only `*` and `?` are special. */
function gitignoreLine(pattern: string): string {
  const path = pattern.normalize("NFC").replaceAll("\\", "/");
  const parts = path.split("/").filter((part) => part !== "" && part !== ".");
  const line = parts.join("/").replace(/[[\]#! ]/g, "\\$&") || "*";
  return /\/./.test(path) ? `/${line}` : line;
}

/**
 * Patterns as in `.gitignore`; a path is from their folder, with `/`. Each is asked by itself and the last that matches
 * wins, so that, unlike in git, `!` can take a file back from a folder that is left out.
 */
export function matcherOf(patterns: readonly string[]): (path: string) => boolean {
  const rules = patterns.map((pattern) => ({
    wanted: !pattern.startsWith("!"),
    rule: ignore({ ignorecase: false, allowRelativePaths: true }).add(gitignoreLine(pattern.replace(/^!/, ""))),
  }));
  return (path) => rules.findLast(({ rule }) => rule.ignores(path.normalize("NFC")))?.wanted ?? false;
}
