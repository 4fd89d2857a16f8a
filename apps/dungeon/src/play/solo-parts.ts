import { createBot } from "@gridcade/game-dungeon/bot";
import {
  type Command,
  eventsFor,
  type GameEvent,
  type SeatView,
  type Setup,
  SHEPHERD,
  type State,
  TRAPPER,
  viewFor,
} from "@gridcade/game-dungeon/rules";
import type { Parts, SavedSession } from "@gridcade/game-kit";
import type { StageView } from "@gridcade/game-kit/excalibur";
import type { Bot } from "@gridcade/render-loop";
import { changeProgress } from "../progress.js";
import type { Details } from "../saves.js";
import { Board } from "./board.js";

export type SoloParts = Parts<State, Command, GameEvent, SeatView> & { readonly board: Board };

/** Joins a board and a bot to a game that runs in the page. */
export function connectSolo(
  played: SavedSession<State, Command, Setup, Details, unknown, StageView<State>>,
): SoloParts {
  const { seat, rival, seed, coaching = seat === SHEPHERD } = played.details;
  const isChoosing = (): boolean => seat === SHEPHERD && played.state.choice !== undefined;
  const connection = {
    view: played.view,
    get paused() {
      return played.paused;
    },
    pause: played.pause,
    resume: played.resume,
    send: (command: Command, from: number) => (isChoosing() ? played.apply(command) : played.send(command, from)),
  };
  const board = new Board(connection, viewFor(played.state, seat), { coaching });
  const bot = rival === "none" ? undefined : createBot(seat === SHEPHERD ? TRAPPER : SHEPHERD, rival, seed);
  const patient = (each: Bot<Command, SeatView>): Bot<Command, SeatView> => ({
    seat: each.seat,
    sample: (view, tick) => (board.lesson.holdsRival ? [] : each.sample(view, tick)),
  });
  return {
    board,
    seat,
    input: bot ? [patient(bot)] : [],
    draw: (surface, _, fraction) => board.draw(surface, fraction),
    // Time to think is not counted against a run, and leaves no wait in its replay.
    waits: isChoosing,
    onFrame(state) {
      if (state.tick !== board.view.peek().tick) board.show(viewFor(state, seat));
    },
    onEvent(event, state) {
      for (const told of eventsFor(state, seat, [event])) board.tell(told);
      if (event.type === "floor" && state.lesson) changeProgress({ taught: true });
    },
  };
}
