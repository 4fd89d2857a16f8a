export const isAbsolute = (path: string): boolean => /^(?:\/|[a-z]*:)/i.test(path);

export const fileNameOf = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);

/** The path of `source`, as named in the file at `from`, with `/` between folders. */
export function pathOf(source: string, from: string): string {
  if (source.startsWith("data:")) return source;
  const named = source.replaceAll("\\", "/").replace(/^file:\/\//, "");
  const whole = isAbsolute(named) ? named : from.slice(0, from.lastIndexOf("/") + 1) + named;
  const parts: string[] = [];
  for (const part of whole.split("/")) {
    if (part === ".." && parts.at(-1) && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && (part !== "" || parts.length === 0)) parts.push(part);
  }
  return parts.join("/");
}
