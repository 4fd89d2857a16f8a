/**
 * Whether `items` is what `pattern` describes, where the item `any` stands for any run. It backs up only to the last
 * such run, so that no pattern can take exponential time, as one made into a regular expression can.
 */
function matchesRun(
  pattern: ArrayLike<string>,
  items: ArrayLike<string>,
  any: string,
  same: (wanted: string, item: string) => boolean,
): boolean {
  let [at, item, run, resume] = [0, 0, -1, 0];
  while (item < items.length) {
    if (pattern[at] === any) [run, resume] = [at++, item];
    else if (at < pattern.length && same(pattern[at] as string, items[item] as string)) [at, item] = [at + 1, item + 1];
    else if (run >= 0) [at, item] = [run + 1, ++resume];
    else return false;
  }
  while (pattern[at] === any) at++;
  return at === pattern.length;
}

function sameName(pattern: string, name: string): boolean {
  return matchesRun([...pattern], [...name], "*", (wanted, letter) => wanted === "?" || wanted === letter);
}

/**
 * Patterns as in `.gitignore`, with `*`, `?`, `**` and `!`. One with no `/` before its end matches at any depth, and
 * a folder stands for all that it holds. A path is given by its parts, from the patterns' folder.
 */
export function matcherOf(patterns: readonly string[]): (path: readonly string[]) => boolean {
  const rules = patterns.map((written) => {
    const pattern = written.normalize("NFC").replace(/^!/, "").replaceAll("\\", "/");
    const parts = pattern.split("/").filter((part) => part !== "" && part !== ".");
    return { wanted: !written.startsWith("!"), parts: [...(/\/./.test(pattern) ? [] : ["**"]), ...parts, "**"] };
  });
  return (path) => rules.findLast(({ parts }) => matchesRun(parts, path, "**", sameName))?.wanted ?? false;
}
