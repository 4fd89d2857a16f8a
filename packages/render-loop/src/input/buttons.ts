import type { ActionCommand, Seated } from "../game.js";

/** What `step` is given by `createInput`, or by game-kit. */
export type Commands<Action extends string = string> = readonly Seated<ActionCommand<Action>>[];

/** One player's actions in one tick. */
export interface Buttons<Action extends string = string> {
  held(action: Action): boolean;
  /** On the first tick of a press. */
  pressed(action: Action): boolean;
  /** Where the mouse or the finger is that holds an action, if one does. */
  point(action: Action): { readonly x: number; readonly y: number } | undefined;
  /** -1 or 1 while one of the two is held; otherwise 0. */
  axis(less: Action, more: Action): number;
}

/**
 * Reads a seat's commands, in `step`.
 *
 * @example hero.x += buttonsOf(commands, seat).axis("left", "right");
 */
export function buttonsOf<Action extends string>(commands: Commands<Action>, seat = 0): Buttons<Action> {
  const own = commands.filter((command) => command.seat === seat);
  const held = (action: Action): boolean => own.some((command) => command.action === action);
  return {
    held,
    pressed: (action) => own.some((command) => command.action === action && command.pressed),
    point(action) {
      const { x, y } = own.find((command) => command.action === action) ?? {};
      return x === undefined || y === undefined ? undefined : { x, y };
    },
    axis: (less, more) => Number(held(more)) - Number(held(less)),
  };
}

/**
 * A game's `moves`, for a player who holds at most one action of each group.
 *
 * @example moves: combinations(["left", "right"], ["jump"])
 */
export function combinations<Action extends string>(
  ...groups: readonly (readonly NoInfer<Action>[])[]
): () => readonly (readonly ActionCommand<Action>[])[] {
  let moves: ActionCommand<Action>[][] = [[]];
  for (const group of groups) {
    if (!Array.isArray(group)) throw new TypeError(`combinations takes lists of actions, such as ["left", "right"]`);
    moves = moves.flatMap((move) => [move, ...group.map((action) => [...move, { action, pressed: true }])]);
  }
  return () => moves;
}
