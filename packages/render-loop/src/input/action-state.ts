import type { ActionCommand, Seated } from "../game.js";

/** Where a pointer is now. */
export type Place = () => { readonly x: number; readonly y: number } | undefined;

interface Hold<Action> {
  actions: readonly Action[];
  place?: Place;
}

/** Which actions are down, whatever holds them, and which were tapped since the last tick. */
export class ActionState<Action extends string> {
  /** What each key, finger or button holds down, the earliest first. */
  private readonly holders = new Map<string, Hold<Action>>();
  private readonly tapped = new Map<Action, Hold<Action>>();

  constructor(private readonly onPress?: (action: Action) => void) {}

  hold(holder: string, actions: readonly Action[], place?: Place): void {
    const fresh = actions.filter((action) => !this.isHeld(action));
    const hold = Object.assign(this.holders.get(holder) ?? {}, { actions, place });
    this.holders.set(holder, hold);
    for (const action of fresh) {
      this.tapped.set(action, hold);
      this.onPress?.(action);
    }
  }

  release(holder: string): void {
    this.holders.delete(holder);
  }

  releaseAll(): void {
    this.holders.clear();
  }

  holds(holder: string): boolean {
    return this.holders.has(holder);
  }

  isHeld(action: Action): boolean {
    return this.holdsOn(action).length > 0;
  }

  flush(): void {
    this.tapped.clear();
  }

  sample(actions: readonly Action[], seat: number): Seated<ActionCommand<Action>>[] {
    const commands = actions.flatMap((action) => {
      const [holds, tap] = [this.holdsOn(action), this.tapped.get(action)];
      // Of several fingers, the one that came first steers.
      const place = (holds.find((hold) => hold.place) ?? tap)?.place?.();
      return tap || holds.length > 0 ? { seat, action, pressed: tap !== undefined, ...place } : [];
    });
    this.flush();
    return commands;
  }

  private holdsOn(action: Action): Hold<Action>[] {
    return [...this.holders.values()].filter(({ actions }) => actions.includes(action));
  }
}
