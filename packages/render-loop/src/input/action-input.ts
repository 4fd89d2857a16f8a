import type { ActionCommand } from "../game.js";
import type { Input } from "../loop/loop.js";
import { ActionState } from "./action-state.js";
import { listenToGamepads } from "./gamepad.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToPointers, type PointerTarget } from "./pointer.js";

/**
 * What triggers each action:
 * - a key by its place, as `KeyboardEvent.code` names it: `"ArrowLeft"`, `"Space"`, `"KeyW"`;
 * - a key by its letter, on any layout: `"m"`;
 * - `"Pointer"`: a mouse button or a finger on the view's canvas;
 * - a gamepad's `"PadA"`, `"PadB"`, `"PadX"`, `"PadY"`, `"PadL"`, `"PadR"`, `"PadStart"`, `"PadLeft"`, and so on.
 *
 * An element with `data-action="fire"` is a touch button for that action, with no binding.
 */
export type Bindings<Action extends string> = Readonly<Record<Action, readonly string[]>>;

export interface InputOptions<Action extends string> {
  readonly actions: Bindings<Action>;
  /** Needed for `"Pointer"`. */
  readonly view?: PointerTarget;
  readonly seat?: number;
  /** Called at once on each press, even while the loop is paused: for pause, mute and menus. */
  readonly onPress?: (action: NoInfer<Action>) => void;
}

export interface ActionInput<Action extends string> extends Input<ActionCommand<Action>> {
  isHeld(action: Action): boolean;
  rebind(actions: Bindings<Action>): void;
  dispose(): void;
}

/**
 * Turns keys, pointers and gamepads into named actions, sampled once a tick. A tap shorter than a tick is not lost,
 * and nothing stays held once the page loses focus.
 *
 * @example const input = createInput({ actions: { left: ["ArrowLeft", "PadLeft"], fire: ["Space", "Pointer"] }, view });
 */
export function createInput<Action extends string>(options: InputOptions<Action>): ActionInput<Action> {
  let { actions } = options;
  const state = new ActionState<Action>(options.onPress);
  const listening = new AbortController();
  const { signal } = listening;
  const names = (): Action[] => Object.keys(actions) as Action[];
  const boundTo = (...triggers: string[]): Action[] =>
    names().filter((action) =>
      actions[action].some((name) => triggers.includes(name.length > 1 ? name : name.toLowerCase())),
    );
  const has = (action: string): action is Action => Object.hasOwn(actions, action);

  listenToKeyboard(state, boundTo, signal);
  listenToPointers(state, { boundTo, has }, options.view, signal);
  listenToGamepads(state, boundTo, signal);
  for (const type of ["blur", "visibilitychange"]) addEventListener(type, () => state.releaseAll(), { signal });

  return {
    sample: () => state.sample(names(), options.seat ?? 0),
    flush: () => state.flush(),
    isHeld: (action) => state.isHeld(action),
    rebind(bindings) {
      actions = bindings;
      state.releaseAll();
    },
    dispose() {
      listening.abort();
      state.releaseAll();
    },
  };
}
