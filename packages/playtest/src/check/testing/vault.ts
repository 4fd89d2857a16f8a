/** A corridor with a key at one end and a door at the other. Faults are planted in it by hooks. */
const ACTIONS = ["left", "right", "fire", "take"];

export function vault({ init = () => ({}), step = () => {}, ...members } = {}) {
  return {
    name: "vault",
    init: (_setup, seed) => ({ time: 0, player: { x: 0, vx: 0 }, shots: [], hasKey: false, ...init(seed) }),
    step(state, commands, emit) {
      const action = commands[0]?.action;
      const { player } = state;
      state.time++;
      player.vx = action === "left" ? -1 : action === "right" ? 1 : 0;
      player.x = Math.max(-6, Math.min(state.hasKey ? 12 : 8, player.x + player.vx));
      if (action === "take" && player.x === -6) state.hasKey = true;
      if (action === "fire") state.shots.push({ x: player.x });
      state.shots = state.shots.filter((shot) => ++shot.x < 12).slice(-3);
      step(state, action, emit);
    },
    moves: () => [[], ...ACTIONS.map((action) => [{ action }])],
    outcome: ({ player }) => (player.x === 12 ? "won" : undefined),
    ...members,
  };
}

/** A `save` that leaves members out, and a `load` that makes them with `rebuild(saved, current)`. */
export function leavingOut(names, rebuild) {
  return {
    save: (state) => Object.fromEntries(Object.entries(state).filter(([name]) => !names.includes(name))),
    load: (saved, current) => ({ ...saved, ...rebuild(saved, current) }),
  };
}
