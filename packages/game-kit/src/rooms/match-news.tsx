import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../app/context.js";
import { useRoom } from "./context.js";
import { RoomPanel } from "./room-panel.js";

/** Covers a match that stands still, and tells of what changes in the other seats. */
export function MatchNews({ onArrival }: { onArrival?: () => void }): JSX.Element | null {
  const { words, notify, replaying } = useApp();
  const { room, isOnline, seatName, leave } = useRoom();
  const t = words();
  const last = useRef(room);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = room;
    for (const [seat, { holder, rematch }] of room.seats.entries()) {
      const was = before.seats[seat];
      if (seat === room.seat || before.seat !== room.seat) continue;
      if (holder === "here" && was?.holder !== "here") onArrival?.();
      if (holder === "bot" && was?.holder !== "bot" && room.phase === "playing" && before.phase !== "lobby")
        notify(t.botTookOver(seatName(seat)));
      if (rematch && rematch !== was?.rematch && replaying.peek()) notify(t.theyAsk(seatName(seat), rematch));
    }
  }, [room]);

  const away = room.seats.findIndex(({ holder }) => holder === "away");
  if (room.phase === "lobby" || (isOnline && room.phase !== "waiting")) return null;
  return (
    <section class="room-cover">
      <RoomPanel leaveLabel={t.leaveMatch} onLeave={leave}>
        <p role="status" class="room-waiting">
          {isOnline ? t.awaitReturn(seatName(away), room.seats[away]?.returnSeconds ?? 0) : t.reconnecting}
        </p>
      </RoomPanel>
    </section>
  );
}
