import type { JSX } from "preact";
import { useWords } from "../app/context.js";
import { Glyph } from "../ui/glyph.js";
import type { KitWords } from "../words/en.js";
import { type InRoom, useRoom } from "./context.js";

/** What a rematch is waiting for, if anything. */
export function rematchNews({ room, seatName }: Pick<InRoom, "room" | "seatName">, t: KitWords): string {
  const mine = room.seats[room.seat]?.rematch;
  const others = room.seats.map((info, seat) => ({ ...info, seat })).filter(({ seat }) => seat !== room.seat);
  const away = others.find(({ holder }) => holder === "away");
  if (away) return t.awaitReturn(seatName(away.seat), away.returnSeconds ?? 0);
  if (others.length > 0 && others.every(({ holder }) => holder === "bot")) return t.botsStay(others.length);
  const asking = others.find(({ rematch }) => rematch && rematch !== mine);
  if (asking?.rematch) return t.theyAsk(seatName(asking.seat), asking.rematch);
  return mine ? t.awaitAnswer : "";
}

/** For a match's ending. With `swap`, the players may also change seats. */
export function RematchChoice({ swap = false }: { swap?: boolean }): JSX.Element {
  const t = useWords();
  const inRoom = useRoom();
  const { room, match } = inRoom;
  const offered = room.seat < 0 ? [] : swap ? (["same", "swap"] as const) : (["same"] as const);
  const asked = room.seats.find(({ rematch }, seat) => rematch && seat !== room.seat)?.rematch;
  return (
    <>
      <div class="room-buttons">
        {offered.map((seats) => (
          <button
            key={seats}
            type="button"
            class={seats === (asked ?? offered.at(-1)) ? "button primary" : "button"}
            aria-pressed={room.seats[room.seat]?.rematch === seats}
            onClick={() => match.rematch(seats)}
          >
            <Glyph name={seats === "same" ? "restart" : "swap"} /> {t.rematch[seats]}
          </button>
        ))}
      </div>
      <p role="status" class="room-note">
        {rematchNews(inRoom, t)}
      </p>
    </>
  );
}
