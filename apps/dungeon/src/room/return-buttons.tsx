import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { app } from "../app.js";
import { words } from "../words/index.js";
import { type HeldSeat, heldSeats } from "./seats.js";
import { startVisit } from "./visit.js";

/** A way back to each seat that this browser holds in a room; by default, in the room it was last in. */
export function ReturnButtons({ code }: { code?: string }): JSX.Element {
  const t = words();
  const [seats, setSeats] = useState<HeldSeat[]>([]);
  useEffect(() => void heldSeats().then(setSeats), []);
  const here = seats.filter((held) => held.code === (code ?? seats[0]?.code));
  const returnTo = (held: HeldSeat): void => {
    startVisit(held.code, held.token);
    app.go("join", held.code);
  };
  return (
    <>
      {here.map((held) => (
        <button key={held.token} type="button" class="button primary" onClick={() => returnTo(held)}>
          {t.returnTo(held.code, t.seats[held.seat].name)}
        </button>
      ))}
    </>
  );
}
