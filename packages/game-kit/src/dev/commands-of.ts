import type { Replay } from "@gridcade/render-loop";

/** The commands of each tick of a replay or of a bot's win, in turn. */
export function* commandsOf({
  commands,
  ticks,
}: Pick<Replay<object>, "commands" | "ticks">): Generator<readonly object[], undefined> {
  let tick = 1;
  for (const [first, count, given] of commands) {
    for (; tick < first; tick++) yield [];
    for (; tick < first + count; tick++) yield given;
  }
  for (; tick <= ticks; tick++) yield [];
}
