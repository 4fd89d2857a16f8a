// After a reload the rules that made a save are gone, and with them the answer to which members of the state are new.

const keyOf = (game: string, slot: string): string => `gridcade-dev/members:${game}:${slot}`;

/** With none stored, every member that a save lacks counts as new. */
export function readMembers(game: string, slot: string): Set<string> {
  try {
    return new Set(JSON.parse(localStorage.getItem(keyOf(game, slot)) ?? "[]"));
  } catch {
    return new Set();
  }
}

export function storeMembers(game: string, slot: string, members: ReadonlySet<string>): void {
  try {
    localStorage.setItem(keyOf(game, slot), JSON.stringify([...members]));
  } catch {
    // The game runs with storage refused or full, too.
  }
}
