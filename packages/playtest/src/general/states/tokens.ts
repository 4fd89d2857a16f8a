import { Shape } from "./slot.js";

/** Tokens from here down stand for what is not a number. Doubles are two apart there. */
const FIRST_NAME = -(2 ** 53);
const BYTES_A_NAME = 80;

export function isNumber(token: number): boolean {
  return token > FIRST_NAME;
}

/** Gives every value and shape a number, so that a state packs into a list of doubles. */
export class Tokens {
  bytes = 0;
  private readonly values: unknown[] = [];
  private readonly tokens = new Map<unknown, number>();

  tokenOf(value: unknown): number {
    // Adding zero turns -0 into 0, as the state's hash does.
    if (typeof value === "number" && isNumber(value)) return value + 0;
    if (value instanceof Shape) {
      value.token ||= this.add(value);
      return value.token;
    }
    let token = this.tokens.get(value);
    if (token === undefined) {
      token = this.add(value);
      this.tokens.set(value, token);
    }
    return token;
  }

  valueOf(token: number): unknown {
    return isNumber(token) ? token : this.values[(FIRST_NAME - token) / 2];
  }

  private add(value: unknown): number {
    this.bytes += BYTES_A_NAME + (typeof value === "string" ? value.length : 0);
    return FIRST_NAME - 2 * (this.values.push(value) - 1);
  }
}
