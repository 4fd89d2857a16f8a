import type { ActionCommand, Bindings, Input, InputOptions, Seated } from "@gridcade/render-loop";
import type { App } from "../app/app.js";
import { defineKeys, isKey, isPointer, type Keys } from "../settings/keys.js";
import { capitalized } from "./levels.js";

type Labels = Partial<Record<string, string>>;

/** The inputs of one game. */
export interface Players<Action extends string> {
  readonly inputs: readonly (Input<ActionCommand<Action>> & { dispose(): void })[];
  /** Those that play: the first, and any other once it has been given a command. */
  readonly seats: readonly number[];
}

/** The keys of everyone who plays at this machine. */
export interface Controls<Action extends string> {
  readonly keys: Keys;
  /** The first seat's, as the game gave them. */
  readonly bindings: Bindings<Action>;
  label(action: Action): string;
  /** For the title: each action, with its key, and with what a mouse or a finger does for it. */
  listed(): { readonly triggers: readonly string[]; readonly label: string }[];
  /** In a room the page is one player, `alone`, who may use any seat's keys. */
  createPlayers(options: Pick<InputOptions<Action>, "view" | "camera" | "tapsOnly">, alone: boolean): Players<Action>;
}

/** The player's keys are stored under this name. */
const keyOf = (action: string, seat: number): string => (seat === 0 ? action : `${action} ${seat + 1}`);

/** @throws RangeError for more lists of actions than the game has seats. */
export function defineControls<Action extends string>(
  app: App,
  given: readonly Bindings<string>[],
  mostSeats: number,
  labels: (() => Labels) | undefined,
): Controls<Action> {
  if (given.length > mostSeats)
    throw new RangeError(`actions are given for ${given.length} seats, but the game's seats is ${mostSeats}`);
  const seats = given.map(({ pause: _, ...own }) => own as Bindings<Action>);
  const entries = seats.flatMap((own, seat) =>
    Object.entries<readonly string[]>(own).map(([action, names]) => ({ action, seat, names })),
  );
  const pause = given[0]?.pause ?? ["Escape", "p", "PadStart"];
  const label = (action: string): string => labels?.()[action] ?? capitalized(action);

  function offered(): Labels {
    const whose = (seat: number): string => (seats.length > 1 ? ` (${app.words().player(seat + 1)})` : "");
    return Object.fromEntries([
      ...entries
        .filter(({ names }) => names.some(isKey))
        .map(({ action, seat }) => [keyOf(action, seat), label(action) + whose(seat)]),
      ...(pause.some(isKey) ? [["pause", labels?.().pause ?? app.words().pause]] : []),
    ]);
  }

  const defaults = Object.fromEntries(entries.map(({ action, seat, names }) => [keyOf(action, seat), names]));
  const keys = defineKeys<string>(app, { defaults: { ...defaults, pause }, labels: offered });
  return {
    keys,
    bindings: seats[0] as Bindings<Action>,
    label,
    listed() {
      const [labelled, { click, touch, letGo }] = [keys.labels(), app.words()];
      const byTouch = matchMedia("(hover: none)").matches;
      const wordFor = (name: string): string => (name === "PointerUp" ? letGo : byTouch ? touch : click);
      return Object.entries(keys.bindings()).flatMap(([action, names]) => {
        const pointers = names.filter(isPointer).map(wordFor);
        const key = !byTouch && action in labelled && pointers.length < names.length ? [keys.label(action)] : [];
        const triggers = [...new Set([...key, ...pointers])];
        return triggers.length > 0 ? { triggers, label: labelled[action] ?? label(action) } : [];
      });
    },
    createPlayers(options, alone) {
      const playing = [0];
      const inputs = seats.slice(0, alone ? 1 : undefined).map((_, seat) => {
        const own = entries.filter((entry) => alone || entry.seat === seat);
        const actions = new Map(own.map((entry) => [keyOf(entry.action, entry.seat), entry.action as Action]));
        const input = keys.createInput({ ...options, seat, actions: [...actions.keys()] });
        function sample(state: unknown, tick: number): Seated<ActionCommand<Action>>[] {
          const commands = input
            .sample(state, tick)
            .map((each) => ({ ...each, action: actions.get(each.action) as Action }));
          if (commands.length > 0 && !playing.includes(seat)) playing.push(seat);
          return commands.filter(({ action }, at) => commands.findIndex((other) => other.action === action) === at);
        }
        return { ...input, sample };
      });
      return { inputs, seats: playing };
    },
  };
}
