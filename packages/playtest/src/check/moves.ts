import type { Schema } from "@gridcade/render-loop";
import type { Move } from "../game.js";
import { isSameJson } from "../same-json.js";
import { copyJson, type Tally } from "./copy.js";
import { valueText } from "./path.js";
import type { Commands } from "./script.js";

export interface Offer {
  /** Those that are well formed. */
  readonly moves: readonly Move[];
  /** What is wrong with the first that is not. `kind` leaves out what varies from one tick to the next. */
  readonly problem?: { readonly kind: string; readonly text: string };
}

type Problem = Offer["problem"];

export const NO_OFFER: Offer = { moves: [] };
const DEEPEST = 90;
/** A schema takes about as long over a command as a walk does over this many values. */
const COMMAND_WEIGHT = 25;

/** Judges what `moves` returned. A list like that of the `last` offer is not judged again. */
export function offerOf(given: unknown, seat: number, schema: Schema | undefined, tally: Tally, last?: Offer): Offer {
  if (!Array.isArray(given))
    return { moves: [], problem: { kind: "shape", text: `returns ${valueText(given)}, not a list of alternatives` } };
  tally.values += 5 * given.length;
  if (last && !last.problem && isSameJson(last.moves, given)) return last;
  const moves: Move[] = [];
  let first: Problem;
  for (const move of given) {
    tally.values += COMMAND_WEIGHT;
    const problem = problemOf(move, seat, schema);
    if (problem) first ??= problem;
    else moves.push(copyJson(move));
  }
  return { moves, problem: first };
}

function problemOf(move: unknown, seat: number, schema: Schema | undefined): Problem {
  if (!Array.isArray(move))
    return { kind: "shape", text: `offers ${valueText(move)} as an alternative, not a list of commands` };
  for (const command of move) {
    if (typeof command !== "object" || command === null || Array.isArray(command))
      return { kind: "shape", text: `offers ${valueText(command)} as a command, not an object` };
    const alien = notJson(command, DEEPEST);
    if (alien) return { kind: "json", text: `offers a command that is not JSON: it holds ${alien}` };
    const refusal = schema && refusalOf(schema, { ...command, seat });
    if (refusal)
      return { kind: "schema", text: `offers ${JSON.stringify(command)}, which the schema refuses: ${refusal}` };
  }
  return undefined;
}

function refusalOf(schema: Schema, command: object): string | undefined {
  try {
    return (schema["~standard"].validate(command) as { issues?: { message: string }[] })?.issues?.[0]?.message;
  } catch (error) {
    return String(error);
  }
}

function notJson(value: unknown, room: number): string | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? undefined : String(value);
  if (value === null || value === undefined || typeof value === "string" || typeof value === "boolean")
    return undefined;
  if (typeof value !== "object") return `a ${typeof value}`;
  const parent = Object.getPrototypeOf(value);
  if (!Array.isArray(value) && parent && Object.getPrototypeOf(parent))
    return `an instance of ${parent.constructor?.name}`;
  if (room === 0) return "a cycle";
  for (const member of Object.values(value)) {
    const alien = notJson(member, room - 1);
    if (alien) return alien;
  }
  return undefined;
}

export function seated(move: Move, seat: number): Commands {
  return move.map((command) => ({ ...command, seat }));
}

/** A seat that is offered nothing waits. */
export function isOffered(commands: Commands, seat: number, { moves }: Offer): boolean {
  const own = commands.filter((command) => command.seat === seat);
  if (moves.length === 0) return own.length === 0;
  return moves.some((move) => move.length === own.length && isSameJson(seated(move, seat), own));
}
