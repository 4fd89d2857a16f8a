import type { ActionCommand } from "../game.js";
import type { Input } from "../loop/inputs.js";
import { ActionState } from "./action-state.js";
import { adviceFor, isBinding } from "./binding-names.js";
import { listenToGamepads } from "./gamepad.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToPointers, type PointerOptions } from "./pointer.js";
import { listenToButtons } from "./touch-buttons.js";

/**
 * What triggers each action:
 * - a key by its place, as `KeyboardEvent.code` names it: `"ArrowLeft"`, `"Space"`, `"KeyW"`;
 * - a key by its character, on any layout and under Shift too: `"m"`, `","`;
 * - `"Pointer"`: a mouse button or a finger on the view's canvas, and `"PointerUp"`: once, as it lets go;
 * - a gamepad's `"PadA"`, `"PadB"`, `"PadX"`, `"PadY"`, `"PadL"`, `"PadR"`, `"PadStart"`, `"PadLeft"`, and so on.
 *
 * An element with `data-action="fire"` is a touch button for that action, with no binding.
 */
export type Bindings<Action extends string> = Readonly<Record<Action, readonly string[]>>;

/** What `createInput` takes. */
export interface InputOptions<Action extends string> extends PointerOptions {
  readonly actions: Bindings<Action>;
  /** 0 by default. */
  readonly seat?: number;
  /**
   * Which gamepad, from 0, in the order that they were plugged in. By default any; but where the page's inputs are of
   * several seats, each seat has its own, in order.
   */
  readonly gamepad?: number;
  /**
   * For a game that shares its page: the element around its canvas and its touch buttons. Keys then count only while
   * the focus is in it, which a click, a touch or Tab puts there.
   */
  readonly target?: HTMLElement;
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

function checked<Action extends string>(actions: Bindings<Action>, view: object | undefined): Bindings<Action> {
  for (const [action, names] of Object.entries<readonly string[]>(actions)) {
    if (!Array.isArray(names)) throw new TypeError(`${action} needs a list of bindings, such as ["ArrowLeft"]`);
    const pointer = names.find((name) => name === "Pointer" || name === "PointerUp");
    if (!view && pointer) throw new TypeError(`${action} is bound to "${pointer}", so createInput needs the view`);
    for (const name of names) if (!isBinding(name)) throw new TypeError(`${action}: ${adviceFor(name)}`);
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
  const { view, target, gamepad, seat = 0 } = options;
  if (target !== undefined && !target?.addEventListener)
    throw new TypeError(`target must be an element; got ${target}`);
  if (gamepad !== undefined && !(Number.isInteger(gamepad) && gamepad >= 0))
    throw new RangeError(`gamepad must be a whole number from 0; got ${gamepad}`);
  let actions = checked(options.actions, view);
  const state = new ActionState<Action>(options.onPress);
  const listening = new AbortController();
  const { signal } = listening;
  const names = (): Action[] => Object.keys(actions) as Action[];
  const boundTo = (...triggers: (string | undefined)[]): Action[] =>
    names().filter((action) =>
      actions[action].some((name) => triggers.includes(name.length > 1 ? name : name.toLowerCase())),
    );
  let shown: Element | undefined = target ?? view?.canvas;

  listenToKeyboard(state, boundTo, { target, shown: () => shown }, signal);
  listenToPointers(state, boundTo, options, signal);
  listenToGamepads(state, boundTo, { seat, gamepad }, signal);
  const restyleButtons = listenToButtons(state, names, { target, seat }, signal);
  for (const type of ["blur", "visibilitychange"]) addEventListener(type, () => state.releaseAll(), { signal });

  return {
    sample: () => state.sample(names(), seat),
    flush: () => state.flush(),
    showOn(canvas) {
      shown ??= canvas;
    },
    isHeld: (action) => state.isHeld(action),
    rebind(bindings) {
      actions = checked(bindings, view);
      restyleButtons();
      state.releaseAll();
    },
    dispose() {
      listening.abort();
      state.releaseAll();
    },
  };
}
