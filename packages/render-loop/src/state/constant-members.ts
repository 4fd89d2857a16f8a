type Members = Record<string, unknown>;

/** A game's `save` and `load`, for a state of which these members never change. */
export function sharing<State>(constant: readonly string[]): {
  save(state: State): unknown;
  load(saved: unknown, current: State): State;
} {
  if (!(Array.isArray(constant) && constant.every((name) => typeof name === "string")))
    throw new TypeError(`a game's constant must list members of its state, such as ["world"]`);
  return {
    save(state) {
      const members = Object.keys(state as Members);
      const missing = constant.find((name) => !members.includes(name));
      if (missing !== undefined) throw new TypeError(`constant names "${missing}", but the state has no such member`);
      const saved: Members = {};
      for (const name of members) if (!constant.includes(name)) saved[name] = (state as Members)[name];
      return saved;
    },
    load(saved, current) {
      const state = { ...(saved as Members) };
      for (const name of constant) state[name] = (current as Members)[name];
      return state as State;
    },
  };
}
