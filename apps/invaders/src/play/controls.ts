import type { Action, State } from "@gridcade/game-invaders/rules";
import { type ActionInput, createInput, type View } from "@gridcade/render-loop";
import { effect } from "@preact/signals";
import { bindings, type MenuAction } from "../keys.js";

export interface Controls {
  readonly input: ActionInput<Action>;
  dispose(): void;
}

/** Two inputs: the game's actions are sampled each tick and recorded, while the menu's act at once, even in a pause. */
export function createControls(view: View<State>, handlers: Record<MenuAction, () => void>): Controls {
  const menu = createInput({ actions: bindings().menu, onPress: (action) => handlers[action]() });
  const input = createInput({ actions: bindings().game, view });
  const stopRebinding = effect(() => {
    menu.rebind(bindings().menu);
    input.rebind(bindings().game);
  });
  return {
    input,
    dispose() {
      stopRebinding();
      menu.dispose();
      input.dispose();
    },
  };
}
