// Levels are written on Windows and macOS, where neither letter case nor the encoding of accents tells files apart.
function loosely(path: string): string {
  return path.normalize("NFC").toLowerCase();
}

/** Which of the files at hand a level's music path means. */
export function findMusic(wanted: string, files: readonly string[]): string | undefined {
  return files.includes(wanted) ? wanted : files.find((file) => loosely(file) === loosely(wanted));
}
