import type { Offer } from "../play/moves.js";
import type { Moment, Player } from "../play/player.js";
import type { Route } from "../play/trails.js";

/** A move with the offer that it is from: its number means another move once the ticks before it have changed. */
type Choice = readonly [Offer, number];

const MARK_EVERY = 16;

/** A win that is edited, and stays a win. */
class Draft {
  choices: Choice[] = [];
  route: Route = [];
  private readonly player: Player;
  private marks: Moment[] = [];

  constructor(player: Player, route: Route) {
    this.player = player;
    this.adopt(route);
  }

  /** Replaces so many ticks, and keeps the change if the game is still won, and no later. */
  tryEdit(at: number, count: number, instead: readonly Choice[]): boolean {
    const { player, choices } = this;
    player.returnTo(this.marks[Math.floor(at / MARK_EVERY)] as Moment);
    for (const choice of [...choices.slice(player.tick, at), ...instead, ...choices.slice(at + count)]) {
      const move = player.offer().find(...choice);
      if (move < 0 || player.step(move)) break;
    }
    player.spent += choices.length / 100;
    if (player.outcome !== "won") return false;
    this.adopt(player.route());
    return true;
  }

  private adopt(route: Route): void {
    const { player } = this;
    this.route = route;
    this.choices = [];
    this.marks = [];
    player.returnTo(player.start);
    for (const move of route) {
      if (player.tick % MARK_EVERY === 0) this.marks.push(player.mark(player.pack()));
      const last = this.choices.at(-1);
      // A held move is one object.
      this.choices.push(last && player.offer().find(...last) === move ? last : [player.offer(), move]);
      player.step(move);
    }
  }
}

/** Cuts the ticks out of a win that it can do without, and then the changes of input, for at most so many ticks. */
export function trim(player: Player, route: Route, allowance: number): Route {
  const draft = new Draft(player, route);
  const begun = player.spent;
  for (let size = route.length >> 1; size >= 1; size = size > 4 ? size >> 1 : size - 1)
    for (let at = draft.choices.length - size; at >= 0 && player.spent < begun + 0.7 * allowance; )
      at = Math.min(at - (draft.tryEdit(at, size, []) ? size : Math.ceil(size / 2)), draft.choices.length - size);
  for (let end = draft.choices.length; end > 1 && player.spent < begun + allowance; ) {
    const { choices } = draft;
    const at = choices.indexOf(choices[end - 1] as Choice);
    const before = choices[at - 1];
    if (before) draft.tryEdit(at, end - at, Array<Choice>(end - at).fill(before));
    end = Math.min(at, draft.choices.length);
  }
  return draft.route;
}
