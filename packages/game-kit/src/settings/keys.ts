import { type ActionInput, type Bindings, createInput, type InputOptions, isBinding } from "@gridcade/render-loop";
import { effect } from "@preact/signals";
import type { App } from "../app/app.js";

export interface KeysOptions<Action extends string> {
  readonly defaults: Bindings<Action>;
  /** What Settings calls each action. One that has no label is not offered there. By default, their names. */
  readonly labels?: () => Partial<Record<Action, string>>;
}

type BoundInputOptions<Action extends string> = Omit<InputOptions<Action>, "actions"> & {
  readonly actions?: readonly Action[];
};

/** An app's actions, and the keys that the player has given them. */
export interface Keys<Action extends string = string> extends Required<KeysOptions<Action>> {
  /** The defaults, with the player's own over them. */
  bindings(): Bindings<Action>;
  /** What is printed on an action's first key. */
  label(action: Action): string;
  /** Gives `key` to an action. The one that had it takes the key that is freed, so that none is left without. */
  rebind(action: Action, key: string, code?: string): Promise<void>;
  reset(): Promise<void>;
  /** An input for these `actions`, or for all, that follows the player's keys. Its `onPress` is silent under a replay. */
  createInput<Some extends Action = Action>(options?: BoundInputOptions<Some>): ActionInput<Some>;
}

const SYMBOLS: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

export const isPointer = (binding: string): boolean => binding.startsWith("Pointer");

export function isKey(binding: string): boolean {
  return !isPointer(binding) && !binding.startsWith("Pad");
}

/** @example const keys = defineKeys(app, { defaults: { jump: ["Space", "PadA"] } }); */
export function defineKeys<Action extends string>(
  { name, settings, words, replaying }: Pick<App, "name" | "settings" | "words" | "replaying">,
  { defaults, labels }: KeysOptions<Action>,
): Keys<Action> {
  const all = Object.keys(defaults) as Action[];
  const byAction = <Value>(actions: readonly Action[], of: (action: Action) => Value): Record<Action, Value> =>
    Object.fromEntries(actions.map((action) => [action, of(action)])) as Record<Action, Value>;
  const bindingsIn = (keys: App["settings"]["current"]["value"]["keys"], actions = all): Bindings<Action> =>
    byAction(actions, (action) => keys[name]?.[action]?.filter(isBinding) ?? defaults[action]);
  const bindings = (): Bindings<Action> => bindingsIn(settings.current.value.keys);

  return {
    defaults,
    labels:
      labels ??
      (() =>
        byAction(
          all.filter((action) => defaults[action].some(isKey)),
          (action) => action,
        )),
    bindings,
    label(action) {
      const key = bindings()[action].find(isKey);
      if (key === undefined) {
        const pointer = bindings()[action].find(isPointer);
        return pointer ? words()[pointer === "PointerUp" ? "letGo" : "click"] : words().noKey;
      }
      const plain = key.length === 1 ? key.toUpperCase() : key.replace(/^(?:Key|Digit)/, "");
      return words().keyNames[key] ?? SYMBOLS[key] ?? plain;
    },
    rebind: (action, key, code = key) =>
      settings.change(({ keys }) => {
        const now = bindingsIn(keys);
        const pressed = (binding: string): boolean => binding === key || binding === code;
        const freed = now[action].find((binding) => isKey(binding) && !pressed(binding));
        const own = { ...keys[name], [action]: [key, ...now[action].filter((binding) => !isKey(binding))] };
        for (const other of all) {
          if (other !== action && now[other].some(pressed))
            own[other] = now[other].flatMap((binding) => (pressed(binding) ? (freed ?? []) : binding));
        }
        return { keys: { ...keys, [name]: own } };
      }),
    reset: () => settings.change(({ keys }) => ({ keys: { ...keys, [name]: {} } })),
    createInput<Some extends Action>({ actions, onPress, ...options }: BoundInputOptions<Some> = {}) {
      const current = (): Bindings<Some> => bindingsIn(settings.current.value.keys, actions && [...actions]);
      const input = createInput<Some>({
        ...options,
        actions: current(),
        onPress: onPress && ((...given: Parameters<typeof onPress>) => replaying.peek() || onPress(...given)),
      });
      const stopRebinding = effect(() => input.rebind(current()));
      return {
        ...input,
        dispose() {
          stopRebinding();
          input.dispose();
        },
      };
    },
  };
}
