import { offerOverlay, randomSeed } from "@gridcade/app-shell";
import { type Seat, SHEPHERD, TICKS_PER_SECOND } from "@gridcade/game-dungeon/rules";
import { encodeReplay } from "@gridcade/render-loop";
import { effect } from "@preact/signals";
import { changeProgress, keepGame, progress, replayOfSavedGame, savedGame } from "../progress.js";
import { isTold } from "../stage.js";
import { Board } from "./board.js";
import { type Match, otherSeat, startMatch } from "./solo.js";

const AUTOSAVE_TICKS = 5 * TICKS_PER_SECOND;

/**
 * Plays the saved match on a canvas, or a new one, and saves it as it goes.
 *
 * @throws Error if the saved match cannot be read, or no longer plays as it did.
 */
export function playSolo(canvas: HTMLCanvasElement, lesson: boolean, seed?: string): { board: Board; close(): void } {
  const stored = replayOfSavedGame();
  const from = seed === undefined || stored?.seed === seed ? stored : undefined;
  const chosen = { ...progress.peek(), ...(lesson && { seat: SHEPHERD as Seat }) };
  const { seat, rival } = (from && savedGame.peek()) ?? chosen;
  const board = new Board(canvas, (command) => match.send(command, seat));
  const keep = (): void => {
    const { floor, outcome } = match.state;
    keepGame({ replay: encodeReplay(match.replay()), seat, rival, floor: floor.number, over: outcome !== "playing" });
  };
  const keepIfUnderWay = (): void => void (match.state.outcome === "playing" && keep());
  let match: Match;
  try {
    match = startMatch({
      seed: String(from?.seed ?? seed ?? randomSeed()),
      from,
      lesson,
      bots: { [otherSeat(seat)]: rival },
      record: true,
      view: board.stage.viewOf(seat, (view) => {
        board.show(view);
        if (view.tick % AUTOSAVE_TICKS === 0) keepIfUnderWay();
      }),
      onHide() {
        board.menuOpen.value = match.state.outcome === "playing";
        keepIfUnderWay();
      },
      onEvent(event, state) {
        if (isTold(state, seat, event)) board.tell(event);
        if (event.type === "floor" && state.lesson) changeProgress({ taught: true });
        if (event.type === state.outcome) keep();
      },
    });
  } catch (error) {
    board.dispose();
    throw error;
  }
  board.menuOpen.value = from !== undefined && match.state.outcome === "playing";
  const stopPausing = effect(() => (board.menuOpen.value ? match.pause() : match.resume()));
  const withdrawOverlay = offerOverlay(match);
  const close = (): void => {
    keepIfUnderWay();
    stopPausing();
    withdrawOverlay();
    match.stop();
    board.dispose();
  };
  return { board, close };
}
