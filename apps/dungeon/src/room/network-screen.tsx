import { type SeatView, SHEPHERD, TICKS_PER_SECOND } from "@gridcade/game-dungeon/rules";
import { WaysOut } from "@gridcade/game-kit";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { app, stage } from "../app.js";
import { Icon } from "../icon.js";
import type { Rematch, RoomInfo } from "../net/index.js";
import { Board } from "../play/board.js";
import { Ending } from "../play/ending.js";
import { PlayScreen } from "../play/play-screen.js";
import { words } from "../words/index.js";
import type { Visit } from "./visit.js";

const TICK_MS = 1000 / TICKS_PER_SECOND;

export function NetworkScreen({
  visit,
  room,
  onLeave,
}: {
  visit: Visit;
  room: RoomInfo;
  onLeave: () => void;
}): JSX.Element | null {
  const t = words();
  const [board, setBoard] = useState<Board>();

  useLayoutEffect(() => {
    let [made, arrived]: [Board | undefined, number] = [undefined, 0];
    const view = stage.scene<SeatView>("play")((surface, _, fraction) => made?.draw(surface, fraction));
    const menuOpen = signal(false);
    const connection: Board["connection"] = {
      view,
      get paused() {
        return menuOpen.value;
      },
      pause: () => (menuOpen.value = true),
      resume: () => (menuOpen.value = false),
      send: (command) => visit.link?.send(command),
    };
    const stopWatching = visit.watch((seen, events) => {
      arrived = performance.now();
      made ??= new Board(connection, seen);
      for (const event of events) made.tell(event);
      made.show(seen);
      setBoard(made);
    });
    const stopDrawing = view.clock.onFrame(() => {
      const seen = made?.view.peek();
      const ticks = (performance.now() - arrived) / TICK_MS;
      if (seen) view.draw(seen, Math.min(1, ticks), (seen.tick + ticks) / TICKS_PER_SECOND);
    });
    return () => {
      for (const stop of [stopWatching, stopDrawing, view.dispose]) stop();
    };
  }, []);
  useEffect(() => void (room.other === "bot" && room.phase === "playing" && app.notify(t.botTookOver)), [room.other]);

  if (!board) return null;
  const view = board.view.value;
  const title = room.phase === "waiting" ? t.paused : t.matchGoesOn;
  const offline = visit.status.value !== "online";
  const replay = (): Promise<string> => visit.link?.replay() ?? Promise.reject();
  return (
    <PlayScreen board={board} menu={{ title, leaveLabel: t.giveUp, onLeave }}>
      {offline || room.phase === "waiting" ? (
        <section class="cover">
          <div class="panel">
            <p role="status" class="waiting">
              {offline ? t.reconnecting : t.awaitReturn(room.returnSeconds ?? 0)}
            </p>
            <WaysOut leaveLabel={t.giveUp} onLeave={onLeave} />
          </div>
        </section>
      ) : (
        view.outcome !== "playing" && (
          <Ending view={view} replay={replay} onLeave={onLeave}>
            <RematchChoice room={room} onChoose={(seats) => visit.link?.rematch(seats)} />
          </Ending>
        )
      )}
    </PlayScreen>
  );
}

function RematchChoice({ room, onChoose }: { room: RoomInfo; onChoose: (seats: Rematch) => void }): JSX.Element {
  const t = words();
  const { mine, theirs } = room.rematch;
  const icons = room.seat === SHEPHERD ? { same: "shepherd", swap: "trapper" } : { same: "trapper", swap: "shepherd" };
  return (
    <>
      <div class="row">
        {(["same", "swap"] as const).map((seats) => (
          <button
            key={seats}
            type="button"
            class={`button ${seats === (theirs ?? "swap") ? "primary" : ""}`}
            aria-pressed={mine === seats}
            onClick={() => onChoose(seats)}
          >
            <Icon name={`icon-${icons[seats]}`} /> {t.rematch[seats]}
          </button>
        ))}
      </div>
      <p role="status" class="note">
        {room.other === "bot" ? t.botStays : theirs ? t.theyAsk[theirs] : mine ? t.awaitAnswer : ""}
      </p>
    </>
  );
}
