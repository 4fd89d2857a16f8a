/**
 * A game's definition, as source: walk right along a line to `setup.goal`, unless `setup.wall` is in the way.
 * `inStep` is run after each move, and `members` are added to the game or replace its own.
 */
export function walk(inStep = "", members = ""): string {
  return `{
  name: "walk",
  init: (setup, seed) => ({ x: 0, seed, goal: 5, ...setup }),
  step(state, commands) {
    for (const { by } of commands) if (state.x + by >= 0 && state.x + by <= 9 && state.x + by !== state.wall) state.x += by;
    ${inStep}
  },
  moves: () => [[{ by: 1 }], [{ by: -1 }]],
  outcome: (state) => (state.x === state.goal ? "won" : undefined),
  ${members}
}`;
}

export const walkModule = (inStep = "", members = ""): string => `export const game = ${walk(inStep, members)};\n`;
