import { createBoundInput } from "@gridcade/app-shell";
import type { Action, State } from "@gridcade/game-invaders/rules";
import type { ActionInput, View } from "@gridcade/render-loop";
import { bindings, type MenuAction } from "../keys.js";

export interface Controls {
  readonly input: ActionInput<Action>;
  dispose(): void;
}

/** Two inputs: the game's actions are sampled each tick and recorded, while the menu's act at once, even in a pause. */
export function createControls(view: View<State>, handlers: Record<MenuAction, () => void>): Controls {
  const menu = createBoundInput(() => bindings().menu, { onPress: (action) => handlers[action]() });
  const input = createBoundInput(() => bindings().game, { view });
  return {
    input,
    dispose() {
      menu.dispose();
      input.dispose();
    },
  };
}
