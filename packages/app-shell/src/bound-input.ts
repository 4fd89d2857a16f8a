import { type ActionInput, type Bindings, createInput, type InputOptions } from "@gridcade/render-loop";
import { effect } from "@preact/signals";

/** An input that follows the player's key settings until it is disposed of. */
export function createBoundInput<Action extends string>(
  bindings: () => Bindings<Action>,
  options: Omit<InputOptions<Action>, "actions"> = {},
): ActionInput<Action> {
  const input = createInput({ ...options, actions: bindings() });
  const stopRebinding = effect(() => input.rebind(bindings()));
  return {
    ...input,
    dispose() {
      stopRebinding();
      input.dispose();
    },
  };
}
