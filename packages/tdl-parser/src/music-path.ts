const FOLDER = "music";
/** No file system takes more. */
const LONGEST_PATH = 4096;
const QUOTED = /^(?:"([^"]*)"|'(.*?)'|“([^”]*)”|‘(.*?)’|«([^»]*)»)(?=\s*(?:[;_]\s*)?(?:#|$))/s;
// A file's name may hold a "#", so a comment starts only after a space or after the extension.
const COMMENT_START = /(?<=\s|\.wav[;_]?)#/i;

/** How much of the rest of a line is the music path, quotes included. */
export function musicTextLength(rest: string): number {
  const quoted = QUOTED.exec(rest);
  if (quoted) return quoted[0].length;
  const comment = rest.search(COMMENT_START);
  const text = (comment < 0 ? rest : rest.slice(0, comment)).trimEnd();
  return (/\.wav\s*[;_]$/i.test(text) ? text.slice(0, -1).trimEnd() : text).length;
}

export function unquote(text: string): string {
  const quoted = QUOTED.exec(text);
  return quoted ? quoted[0].slice(1, -1) : text;
}

/** Quotes a path only where part of it would be read as a comment: the original game reads no quotes. */
export function quoteIfNeeded(path: string): string {
  return COMMENT_START.test(path) ? `"${path}"` : path;
}

export type MusicPath =
  | { readonly path: string }
  | { readonly path?: undefined; readonly code: string; readonly message: string; readonly suggestion?: string };

/** The path as the model holds it, or why it cannot be used. */
export function normalizeMusicPath(written: string): MusicPath {
  if (/["\p{Cc}\p{Cs}]/u.test(written)) {
    return { code: "music-bad-name", message: "a music path cannot hold a stray quote or a control character" };
  }
  if (written.length > LONGEST_PATH)
    return { code: "music-bad-name", message: `a music path has at most ${LONGEST_PATH} characters` };
  const parts = written
    .split(/[/\\]/)
    .map((part) => part.trim())
    .filter((part) => part !== "" && part !== ".");
  const name = parts.at(-1) ?? "";
  const stem = name.replace(/\.\w{1,4}$/, "");
  const absolute = /^\s*[/\\]/.test(written);
  if (absolute || parts.length < 2 || parts[0]?.toLowerCase() !== FOLDER || parts.includes("..")) {
    const suggestion = /^[.\s]*$/.test(stem) || stem === FOLDER ? undefined : `${FOLDER}/${stem}.wav`;
    return { code: "music-outside", message: "the music must be a file inside the music/ folder", suggestion };
  }
  const folders = [FOLDER, ...parts.slice(1, -1)].join("/");
  if (!/.\.wav$/is.test(name)) {
    const suggestion = stem === "" ? undefined : `${folders}/${stem}.wav`;
    return { code: "music-not-wav", message: "the music must be a .wav file", suggestion };
  }
  return { path: `${folders}/${name}` };
}
