import { MAX_BLOCKS } from "../../limits.js";

/** Why compressed data cannot be unpacked. */
export class BadStream extends Error {}

/** The data goes on past the room that it was given. */
export class TooLong extends BadStream {}

/** Each block can set up tables that cost far more than its few bytes, so all layers of a map share a limit on them. */
export class BlockBudget {
  private count = 0;

  spend(kind: "deflate" | "zstd"): void {
    if (++this.count > MAX_BLOCKS) throw new BadStream(`the file passes the limit of ${MAX_BLOCKS} ${kind} blocks`);
  }
}
