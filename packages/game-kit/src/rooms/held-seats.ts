import * as z from "zod/mini";
import type { App } from "../app/app.js";
import { defineRecords } from "../storage/records.js";
import type { Holder } from "./netplay.js";

/** No match lasts so long. */
const KEPT_MS = 60 * 60 * 1000;

const schema = z.object({ code: z.string(), token: z.string(), seat: z.int().check(z.minimum(0)), at: z.number() });

export interface HeldSeat {
  readonly code: string;
  readonly token: string;
  readonly seat: number;
}

/** The seats that this browser has taken, and may return to. */
export interface HeldSeats {
  /**
   * A tab takes its own seat back by itself after a reload. Any other tab must be asked to, since two tabs of one
   * browser may be two players.
   */
  tokenOfTab(code: string): string | undefined;
  setTokenOfTab(code: string, token: string | undefined): void;
  keep(seat: HeldSeat): void;
  /** Those that the host says are still there, latest first. The rest are forgotten. */
  standing(code?: string): Promise<(HeldSeat & { readonly holder: Holder })[]>;
}

export function createHeldSeats(
  { name, database }: Pick<App, "name" | "database">,
  findSeat: (seat: HeldSeat) => Promise<Holder>,
): HeldSeats {
  // A token is a password, so it stays out of backups.
  const records = defineRecords(database, { kind: `${name}/seat`, schema, local: true });
  /** For a browser that refuses storage. */
  const ofThisPage = new Map<string, string | undefined>();

  function setTokenOfTab(code: string, token: string | undefined): void {
    ofThisPage.set(code, token);
    try {
      if (token) sessionStorage.setItem(`${name}/${code}`, token);
      else sessionStorage.removeItem(`${name}/${code}`);
    } catch {
      // It then lasts for as long as the page is open.
    }
  }

  return {
    tokenOfTab(code) {
      try {
        return ofThisPage.get(code) ?? sessionStorage.getItem(`${name}/${code}`) ?? undefined;
      } catch {
        return undefined;
      }
    },
    setTokenOfTab,
    keep({ code, token, seat }) {
      setTokenOfTab(code, token);
      records.put(token, { code, token, seat, at: Date.now() });
    },
    async standing(code) {
      const seats = [...(await records.all()).values()].filter((seat) => seat.code === (code ?? seat.code));
      const asked = seats
        .sort((a, b) => b.at - a.at)
        .map(async (seat) => {
          // A host that does not answer may yet be back.
          const holder = Date.now() - seat.at < KEPT_MS ? await findSeat(seat).catch(() => undefined) : "none";
          if (holder === "none") records.delete(seat.token);
          return holder && holder !== "none" ? [{ ...seat, holder }] : [];
        });
      return (await Promise.all(asked)).flat();
    },
  };
}
