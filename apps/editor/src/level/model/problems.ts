import {
  checkLevel,
  findMusic,
  type LevelWords,
  type Problem,
  placeProblems,
} from "@gridcade/game-tower-defense/check";

/** Until the tracks are known, the music is not checked. */
export function problemsOf(text: string, tracks: readonly string[] | undefined, words: LevelWords): Problem[] {
  const hasMusic = tracks && ((path: string) => findMusic(path, tracks) !== undefined);
  return placeProblems(text, checkLevel(text, { hasMusic }).diagnostics, words);
}
