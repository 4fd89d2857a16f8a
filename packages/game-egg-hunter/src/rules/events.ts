export type Refusal =
  "basket-full" | "no-eggs" | "incubator-full" | "cannot-land" | "no-way-out" | "passage-closed" | "passage-blocked";

/** Each happens in a cell of a land. */
export interface GameEvent {
  readonly type:
    | "step"
    | "sail"
    | "roll"
    | "fly"
    | "bump"
    | "pick-up"
    | "ask"
    | "deposit"
    | "hatch"
    | "lay"
    | "duck-gone"
    | "take-off"
    | "land"
    | "board"
    | "splash"
    | "whistle"
    | "passage"
    | "refused"
    | "quota"
    | "won"
    | "lost";
  readonly land: number;
  readonly cell: number;
  readonly reason?: Refusal;
}

export type Emit = (event: GameEvent) => void;
