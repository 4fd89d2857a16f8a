import type { JSX } from "preact";

/** A sentence in which a command to type stays on one line. */
export function WithCommand({ say, command }: { say(command: string): string; command: string }): JSX.Element {
  const [before, ...after] = say(command).split(command);
  return (
    <>
      {before}
      {after.length > 0 && <code class="room-command">{command}</code>}
      {after.join(command)}
    </>
  );
}
