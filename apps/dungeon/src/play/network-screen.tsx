import type { GameEvent, SeatView } from "@gridcade/game-dungeon/rules";
import { LinkQuality, RematchChoice } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app, stage } from "../app.js";
import { rooms } from "../rooms.js";
import { Board } from "./board.js";
import { Ending } from "./ending.js";
import { PlayScreen } from "./play-screen.js";

export function NetworkScreen(): JSX.Element | null {
  const t = app.words();
  const session = rooms.useMatch({
    view: stage.scene<SeatView>("play"),
    connect(played) {
      const board = new Board(played, played.state, { isWatching: played.seat < 0 });
      return {
        board,
        draw: (surface, _, fraction) => board.draw(surface, fraction),
        onEvent: (event: GameEvent) => board.tell(event),
        onView: (view: SeatView) => board.show(view),
      };
    },
  });
  if (!session) return null;
  const { parts, replay } = session;
  const menu = { title: t.matchGoesOn, leaveLabel: t.leaveMatch, onLeave: rooms.leave };
  return (
    <PlayScreen board={parts.board} menu={menu} link={<LinkQuality />}>
      {replay && (
        <Ending board={parts.board} replay={() => replay} onLeave={rooms.leave}>
          <RematchChoice swap />
        </Ending>
      )}
    </PlayScreen>
  );
}
