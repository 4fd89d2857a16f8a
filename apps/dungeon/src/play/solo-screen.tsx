import { createBot } from "@gridcade/game-dungeon/bot";
import {
  type Command,
  dungeon,
  eventsFor,
  type GameEvent,
  NUMBERS,
  type Seat,
  SHEPHERD,
  type State,
  TRAPPER,
  viewFor,
} from "@gridcade/game-dungeon/rules";
import { MenuButton, type Parts, randomSeed, useSession } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { app, stage } from "../app.js";
import { changeProgress, progress } from "../progress.js";
import { SLOT, saves } from "../saves.js";
import { words } from "../words/index.js";
import { Board } from "./board.js";
import { Ending } from "./ending.js";
import { PlayScreen } from "./play-screen.js";

/** A seed in the address, as in #/play/42, gives the same dungeon and dice each time. */
export function SoloScreen({ seed: linked }: { seed?: string }): JSX.Element | null {
  const t = words();
  const session = useSession({
    game: dungeon,
    saves,
    slot: SLOT,
    view: stage.scene<State>("play"),
    keepsEnding: true,
    continues: ({ details }) => linked === undefined || details.seed === linked,
    newGame() {
      const [lesson, seed] = [app.route.peek()[0] === "lesson", linked ?? randomSeed()];
      const { seat: chosen, rival } = progress.peek();
      const seat: Seat = lesson ? SHEPHERD : chosen;
      const setup = { numbers: NUMBERS, trapper: rival !== "none", lesson };
      return { setup, seed, details: { seat, rival, seed, floor: 1 } };
    },
    detailsOf: ({ floor }, details) => ({ ...details, floor: floor.number }),
    connect(played): Parts<State, Command, GameEvent> & { board: Board } {
      const { seat, rival, seed } = played.details;
      const board = new Board(played, viewFor(played.state, seat));
      return {
        board,
        seat,
        input: rival === "none" ? [] : [createBot(seat === SHEPHERD ? TRAPPER : SHEPHERD, rival, seed)],
        draw: (surface, _, fraction) => board.draw(surface, fraction),
        onFrame: (state) => state.tick === board.view.peek().tick || board.show(viewFor(state, seat)),
        onEvent(event, state) {
          for (const told of eventsFor(state, seat, [event])) board.tell(told);
          if (event.type === "floor" && state.lesson) changeProgress({ taught: true });
        },
      };
    },
  });
  const board = session?.parts.board;
  const view = board?.view.value;
  const teaches = view?.outcome === "playing" && board?.lesson.step.value !== undefined;

  // The address follows the game: after an Undo, a reload must not ask for the link's game again.
  useLayoutEffect(() => {
    if (session) app.replace(teaches ? "lesson" : "play", ...(session.details.seed === linked ? [linked] : []));
  }, [session, teaches]);

  if (!session || !board || !view) return null;
  const describe = ({ details }: (typeof session.earlier)[number]): string =>
    `${t.seats[details.seat].name} · ${t.floorOf(details.floor, view.floors)}`;
  return (
    <PlayScreen
      key={session.id}
      board={board}
      menu={{ session, describe, title: t.paused, leaveLabel: t.saveAndLeave }}
    >
      {view.outcome !== "playing" && (
        <Ending board={board} replay={session.replay}>
          <MenuButton glyph="restart" label={app.words().playAgain} primary onClick={session.restart} />
        </Ending>
      )}
    </PlayScreen>
  );
}
