import type { ActionCommand, Seated } from "../game.js";

/** Where a pointer is now. */
export type Place = () => { readonly x: number; readonly y: number } | undefined;

/** Which actions are down, whatever holds them, and which were tapped since the last tick. */
export class ActionState<Action extends string> {
  /** What each key, finger or button holds down. */
  private readonly holders = new Map<string, readonly Action[]>();
  private readonly tapped = new Set<Action>();
  private readonly places = new Map<Action, Place>();

  constructor(private readonly onPress?: (action: Action) => void) {}

  hold(holder: string, actions: readonly Action[], place?: Place): void {
    const fresh = actions.filter((action) => !this.isHeld(action));
    this.holders.set(holder, actions);
    for (const action of actions) {
      if (place) this.places.set(action, place);
      else if (fresh.includes(action)) this.places.delete(action);
    }
    for (const action of fresh) {
      this.tapped.add(action);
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
    for (const actions of this.holders.values()) if (actions.includes(action)) return true;
    return false;
  }

  flush(): void {
    this.tapped.clear();
  }

  sample(actions: readonly Action[], seat: number): Seated<ActionCommand<Action>>[] {
    const commands = actions
      .filter((action) => this.tapped.has(action) || this.isHeld(action))
      .map((action) => ({ seat, action, pressed: this.tapped.has(action), ...this.places.get(action)?.() }));
    this.flush();
    return commands;
  }
}
