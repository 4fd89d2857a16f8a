/** What each code of a finding means. */
export const FINDING_CODES = {
  exception: "One of the game's functions throws.",
  nan: "The saved state holds NaN.",
  infinity: "A member of the saved state that was finite at the start becomes infinite.",
  "broken-invariant": "The game's invariant throws.",
  "not-deterministic": "The rules depend on chance, on a clock, or on a variable outside the state.",
  "inexact-math": "The rules call Math.sin, or another function that engines may round differently.",
  "incomplete-save": "A game that is saved and loaded goes on differently from one that is not.",
  "shared-state": "Playing one fork of a game changes another.",
  "bad-load": "The game's load changes or returns the state that it is given.",
  "not-plain-data": "The saved state holds what cannot be copied and hashed, such as a function or a class instance.",
  "impure-query": "A function that should only read the state changes it.",
  "bad-moves": "The game's moves is malformed, or offers a command that a replay could not hold.",
  "bad-result": "The game's outcome or progress returns what it may not.",
  "missing-moves": "The game has no moves and no bots were given, so no input was tried.",
} as const;

export type FindingCode = keyof typeof FINDING_CODES;
