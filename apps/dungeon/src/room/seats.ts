import { type Seat, SHEPHERD, TRAPPER } from "@gridcade/game-dungeon/rules";
import { defineRecords } from "@gridcade/game-kit";
import * as z from "zod";
import { app } from "../app.js";

/** No match lasts so long. */
const KEPT_MS = 60 * 60 * 1000;

const schema = z.object({ code: z.string(), token: z.string(), seat: z.literal([SHEPHERD, TRAPPER]), at: z.number() });
/** A token is a password, so it stays out of backups. */
const records = defineRecords(app.database, { kind: "dungeon/seat", schema, local: true });

export type HeldSeat = z.infer<typeof schema>;

/**
 * A tab takes its own seat back by itself after a reload. Any other tab must be asked to, since two tabs of one browser
 * may be the two players.
 */
export function tokenOfThisTab(code: string): string | undefined {
  try {
    return sessionStorage.getItem(`dungeon/${code}`) ?? undefined;
  } catch {
    return undefined;
  }
}

function claimForThisTab(code: string, token: string | undefined): void {
  try {
    if (token) sessionStorage.setItem(`dungeon/${code}`, token);
    else sessionStorage.removeItem(`dungeon/${code}`);
  } catch {
    // The link still has the token, and returns with it for as long as the page is open.
  }
}

export function keepSeat(code: string, token: string, seat: Seat): void {
  claimForThisTab(code, token);
  records.put(token, { code, token, seat, at: Date.now() });
}

export function forgetSeat(code: string, token: string | undefined): void {
  claimForThisTab(code, undefined);
  if (token) records.delete(token);
}

/** The seats that this browser took and did not give up, latest first. */
export async function heldSeats(): Promise<HeldSeat[]> {
  const seats = [...(await records.all()).values()].sort((a, b) => b.at - a.at);
  const isFresh = ({ at }: HeldSeat): boolean => Date.now() - at < KEPT_MS;
  for (const seat of seats) if (!isFresh(seat)) records.delete(seat.token);
  return seats.filter(isFresh);
}
