import { Glyph, Icon, notify } from "@gridcade/app-shell";
import { SHEPHERD, TICKS_PER_SECOND } from "@gridcade/game-dungeon/rules";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Rematch, RoomInfo } from "../net/index.js";
import { Board } from "../play/board.js";
import { Ending } from "../play/ending.js";
import { PlayScreen } from "../play/play-screen.js";
import { words } from "../words/index.js";
import type { Visit } from "./visit.js";

const TICK_MS = 1000 / TICKS_PER_SECOND;

export function NetMatch({ visit, room, onLeave }: { visit: Visit; room: RoomInfo; onLeave: () => void }): JSX.Element {
  const t = words();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [board, setBoard] = useState<Board>();

  useLayoutEffect(() => {
    const made = new Board(canvas.current as HTMLCanvasElement, (command) => visit.link?.send(command));
    const picture = made.stage.view;
    let arrived = 0;
    const stopWatching = visit.watch((view, events) => {
      arrived = performance.now();
      for (const event of events) made.tell(event);
      made.show(view);
    });
    const stopDrawing = picture.clock.onFrame(() => {
      const view = made.view.peek();
      const ticks = (performance.now() - arrived) / TICK_MS;
      if (view) picture.draw(view, Math.min(1, ticks), (view.tick + ticks) / TICKS_PER_SECOND);
    });
    setBoard(made);
    return () => {
      stopWatching();
      stopDrawing();
      made.dispose();
    };
  }, []);
  useEffect(() => void (room.other === "bot" && room.phase === "playing" && notify(t.botTookOver)), [room.other]);

  const view = board?.view.value;
  const offline = visit.status.value !== "online";
  const replay = (): Promise<string> => visit.link?.replay() ?? Promise.reject();
  return (
    <PlayScreen canvas={canvas} board={board} pauses={room.phase === "waiting"} leaveLabel={t.giveUp} onLeave={onLeave}>
      {offline || room.phase === "waiting" ? (
        <section class="cover">
          <div class="panel">
            <p role="status" class="waiting">
              {offline ? t.reconnecting : t.awaitReturn(room.returnSeconds ?? 0)}
            </p>
            <button type="button" class="button" onClick={onLeave}>
              <Glyph name="back" /> {t.giveUp}
            </button>
          </div>
        </section>
      ) : (
        view &&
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
