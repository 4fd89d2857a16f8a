import type { Camera } from "../drawing/surface.js";
import type { View } from "../drawing/view.js";
import type { ActionCommand } from "../game.js";
import type { Input } from "../loop/inputs.js";
import { ActionState } from "./action-state.js";
import { listenToGamepads } from "./gamepad.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToPointers } from "./pointer.js";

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

/** What `createInput` takes. */
export interface InputOptions<Action extends string> {
  readonly actions: Bindings<Action>;
  /** Needed for `"Pointer"`. */
  readonly view?: Pick<View<never>, "canvas" | "locate">;
  /** The camera that the view draws through. With it, a pointer's `x` and `y` are in the world, not on the surface. */
  readonly camera?: () => Camera;
  /** 0 by default. */
  readonly seat?: number;
  /** Called at once on each press, even while the loop is paused: for pause, mute and menus. */
  readonly onPress?: (action: NoInfer<Action>) => void;
}

/** The player's controls, as a loop's `input`. */
export interface ActionInput<Action extends string> extends Input<ActionCommand<Action>> {
  isHeld(action: Action): boolean;
  /** Replaces all the bindings, and lets go of whatever is held. */
  rebind(actions: Bindings<Action>): void;
  /** Stops listening to the page. */
  dispose(): void;
}

// Every key's code starts with a capital, and these, which look right, are none.
const NO_SUCH_KEY = /^(?:[a-z].+|Left|Right|Up|Down|Esc|Spacebar|Shift|Control|Alt| )$/;

/** Whether a name is one that `createInput` takes. */
export function isBinding(name: string): boolean {
  return name !== "" && !NO_SUCH_KEY.test(name);
}

function checked<Action extends string>(actions: Bindings<Action>, view: object | undefined): Bindings<Action> {
  for (const [action, names] of Object.entries<readonly string[]>(actions)) {
    if (!Array.isArray(names)) throw new TypeError(`${action} needs a list of bindings, such as ["ArrowLeft"]`);
    if (!view && names.includes("Pointer"))
      throw new TypeError(`${action} is bound to "Pointer", so createInput needs the view`);
    const wrong = names.find((name) => NO_SUCH_KEY.test(name));
    if (wrong)
      throw new TypeError(`no key is called "${wrong}"; use a code such as "ArrowLeft" or "Space", or one letter`);
  }
  return actions;
}

/**
 * Turns keys, pointers and gamepads into named actions, sampled once a tick. A tap shorter than a tick is not lost,
 * and nothing stays held once the page loses focus.
 *
 * @example const input = createInput({ actions: { left: ["ArrowLeft", "PadLeft"], fire: ["Space", "Pointer"] }, view });
 */
export function createInput<Action extends string>(options: InputOptions<Action>): ActionInput<Action> {
  let actions = checked(options.actions, options.view);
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
  listenToPointers(state, { boundTo, has }, options, signal);
  listenToGamepads(state, boundTo, signal);
  for (const type of ["blur", "visibilitychange"]) addEventListener(type, () => state.releaseAll(), { signal });

  return {
    sample: () => state.sample(names(), options.seat ?? 0),
    flush: () => state.flush(),
    isHeld: (action) => state.isHeld(action),
    rebind(bindings) {
      actions = checked(bindings, options.view);
      state.releaseAll();
    },
    dispose() {
      listening.abort();
      state.releaseAll();
    },
  };
}
