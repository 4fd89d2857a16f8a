import type { ActionCommand } from "@gridcade/render-loop";

export type Commands = readonly object[];

export const NONE: Commands = [];

/** What `createInput` gives on each tick for as long as a key is down. Any other command happens once. */
export function isAction(command: object): command is ActionCommand {
  const { action, pressed } = command as Partial<ActionCommand>;
  return typeof action === "string" && typeof pressed === "boolean";
}

/** A seat's commands on the next tick if its player does nothing new: the same keys, still down. */
export function heldAfter(commands: Commands): Commands {
  if (commands.every((command) => isAction(command) && !command.pressed)) return commands;
  return commands.filter(isAction).map((command) => ({ ...command, pressed: false }));
}

export function isSame(one: Commands, other: Commands): boolean {
  return one === other || (one.length === other.length && JSON.stringify(one) === JSON.stringify(other));
}

/** A command goes over the wire with no seat: that is the connection's. */
export function unseated(commands: Commands): Commands {
  return commands.map(({ seat: _, ...command }: { seat?: number }) => command);
}

/** One tick's commands in the order that every machine gives them to the rules: seat by seat. */
export function inSeatOrder(bySeat: readonly Commands[]): { readonly seat: number }[] {
  const seated: { readonly seat: number }[] = [];
  for (const [seat, commands] of bySeat.entries()) {
    // A copy, as the rules may keep a command in the state and change it, and a rewind gives it again.
    for (const command of commands) {
      // V8 is slow to add a member after a spread.
      const copy = { seat, ...(isAction(command) ? command : structuredClone(command)) };
      copy.seat = seat;
      seated.push(copy);
    }
  }
  return seated;
}
