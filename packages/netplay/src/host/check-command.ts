import type { CheckedGame } from "../game.js";
import type { Refusal } from "../protocol/messages.js";

/** The command as the rules may be given it, with no seat; or why they may not. */
export function checkCommand(game: CheckedGame, sent: object, seat: number): object | Refusal {
  // With its seat, as a replay's commands are checked.
  const seated = { ...sent, seat };
  const result = game.schemas?.command?.["~standard"].validate(seated) as
    | { readonly value?: object; readonly issues?: unknown }
    | undefined;
  if (result?.issues) return "malformed";
  if (("seat" in sent && sent.seat !== seat) || game.allows?.(seated, seat) === false) return "wrong-seat";
  // What the schema leaves out would only swell the replay.
  const known: object = Object(result?.value ?? sent);
  return Object.fromEntries(Object.entries(sent).filter(([key]) => key !== "seat" && key in known));
}
