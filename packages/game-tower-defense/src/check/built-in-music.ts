/** The game's own tracks, by the paths that levels name them by. No file lies at those paths, unless a user's does. */
export const BUILT_IN_MUSIC: ReadonlyMap<string, string> = new Map([
  ["music/glorious.wav", "glorious"],
  ["music/meadow.wav", "meadow"],
  ["music/siege.wav", "siege"],
  ["music/tide.wav", "tide"],
]);
