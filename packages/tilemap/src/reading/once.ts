import { type Refusal, refusalOf } from "./refusal.js";

/** Does the work for a key once, even if it is refused: a small map can name one large, broken file very often. */
export class Once<Key, Value> {
  private readonly outcomes = new Map<Key, { readonly value: Value } | Refusal>();

  get(key: Key, work: () => Value): Value {
    let outcome = this.outcomes.get(key);
    try {
      outcome ??= { value: work() };
    } catch (error) {
      outcome = refusalOf(error);
    }
    this.outcomes.set(key, outcome);
    if ("value" in outcome) return outcome.value;
    throw outcome;
  }
}
