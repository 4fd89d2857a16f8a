import { Glyph, leave, offerOverlay, randomSeed, route } from "@gridcade/app-shell";
import { type Seat, SHEPHERD, TICKS_PER_SECOND } from "@gridcade/game-dungeon/rules";
import { encodeReplay } from "@gridcade/render-loop";
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { changeProgress, keepGame, progress, replayOfSavedGame, savedGame } from "../progress.js";
import { isTold } from "../stage.js";
import { words } from "../words/index.js";
import { Board } from "./board.js";
import { Ending } from "./ending.js";
import { PlayScreen } from "./play-screen.js";
import { otherSeat, startMatch } from "./solo.js";

const AUTOSAVE_TICKS = 5 * TICKS_PER_SECOND;

/** Goes on with the saved match, if there is one. */
export function SoloScreen({ lesson }: { lesson: boolean }): JSX.Element {
  const [round, setRound] = useState(0);
  // A seed in the address, as in #/play/42, gives the same dungeon and dice each time.
  const seed = route.value[1];
  const again = (): void => {
    keepGame(undefined);
    setRound(round + 1);
  };
  return <SoloMatch key={`${round} ${seed}`} lesson={lesson && round === 0} seed={seed} onAgain={again} />;
}

function SoloMatch(props: { lesson: boolean; seed?: string; onAgain: () => void }): JSX.Element {
  const { lesson, seed, onAgain } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [board, setBoard] = useState<Board>();

  useLayoutEffect(() => {
    const stored = replayOfSavedGame();
    const from = seed === undefined || stored?.seed === seed ? stored : undefined;
    const chosen = { ...progress.peek(), ...(lesson && { seat: SHEPHERD as Seat }) };
    const { seat, rival } = (from && savedGame.peek()) ?? chosen;
    const made = new Board(canvas.current as HTMLCanvasElement, (command) => match.send(command, seat));
    const keep = (): void => {
      const { floor, outcome } = match.state;
      keepGame({ replay: encodeReplay(match.replay()), seat, rival, floor: floor.number, over: outcome !== "playing" });
    };
    const keepIfUnderWay = (): void => void (match.state.outcome === "playing" && keep());
    const match = startMatch({
      seed: String(from?.seed ?? seed ?? randomSeed()),
      from,
      lesson,
      bots: { [otherSeat(seat)]: rival },
      record: true,
      view: made.stage.viewOf(seat, (view) => {
        made.show(view);
        if (view.tick % AUTOSAVE_TICKS === 0) keepIfUnderWay();
      }),
      onHide() {
        made.menuOpen.value = match.state.outcome === "playing";
        keepIfUnderWay();
      },
      onEvent(event, state) {
        if (isTold(state, seat, event)) made.tell(event);
        if (event.type === "floor" && state.lesson) changeProgress({ taught: true });
        if (event.type === state.outcome) keep();
      },
    });
    made.menuOpen.value = from !== undefined && match.state.outcome === "playing";
    const stopPausing = effect(() => (made.menuOpen.value ? match.pause() : match.resume()));
    const withdrawOverlay = offerOverlay(match);
    setBoard(made);
    return () => {
      keepIfUnderWay();
      stopPausing();
      withdrawOverlay();
      match.stop();
      made.dispose();
    };
  }, []);

  const view = board?.view.value;
  return (
    <PlayScreen canvas={canvas} board={board} pauses leaveLabel={words().saveAndLeave} onLeave={leave}>
      {view && view.outcome !== "playing" && (
        <Ending view={view} replay={async () => savedGame.peek()?.replay ?? ""} onLeave={leave}>
          <button type="button" class="button primary" onClick={onAgain}>
            <Glyph name="restart" /> {words().playAgain}
          </button>
        </Ending>
      )}
    </PlayScreen>
  );
}
