import type { State } from "@gridcade/game-tower-defense/rules";

/** A count-in helps a player who comes back to a fight, and would only hold up one who paused to build. */
export class Attention {
  private onBoard = false;

  /** A game has opened: a retry is of what the player has just seen, and a save is not. */
  begin({ isRetry }: { isRetry: boolean }): void {
    this.onBoard = isRetry;
  }

  /** The player has paused by hand, or has given an order in a pause. */
  notice(): void {
    this.onBoard = true;
  }

  /** Asked as the game goes on. */
  needsCountIn({ monsters }: State): boolean {
    const wasAway = !this.onBoard;
    this.onBoard = false;
    return wasAway && monsters.length > 0;
  }
}
