import { Glyph, leave, offerOverlay, route } from "@gridcade/app-shell";
import { SHEPHERD } from "@gridcade/game-dungeon/rules";
import { encodeReplay } from "@gridcade/render-loop";
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { changeProgress, progress } from "../progress.js";
import { isTold } from "../stage.js";
import { words } from "../words/index.js";
import { Board } from "./board.js";
import { Ending } from "./ending.js";
import { PlayScreen } from "./play-screen.js";
import { otherSeat, randomSeed, startMatch } from "./solo.js";

export function SoloScreen({ lesson }: { lesson: boolean }): JSX.Element {
  const [round, setRound] = useState(0);
  // A seed in the address, as in #/play/42, gives the same dungeon and dice each time.
  const seed = route.value[1];
  return (
    <SoloMatch
      key={`${round} ${seed}`}
      lesson={lesson && round === 0}
      seed={seed}
      onAgain={() => setRound(round + 1)}
    />
  );
}

function SoloMatch(props: { lesson: boolean; seed?: string; onAgain: () => void }): JSX.Element {
  const { lesson, seed, onAgain } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const replay = useRef("");
  const [board, setBoard] = useState<Board>();

  useLayoutEffect(() => {
    const seat = lesson ? SHEPHERD : progress.peek().seat;
    const made = new Board(canvas.current as HTMLCanvasElement, (command) => match.send(command, seat));
    const match = startMatch({
      seed: seed ?? randomSeed(),
      lesson,
      bots: { [otherSeat(seat)]: progress.peek().rival },
      record: true,
      view: made.stage.viewOf(seat, (view) => made.show(view)),
      onHide() {
        made.menuOpen.value = match.state.outcome === "playing";
      },
      onEvent(event, state) {
        if (isTold(state, seat, event)) made.tell(event);
        if (event.type === "floor" && lesson) changeProgress({ taught: true });
        if (event.type === state.outcome) replay.current = encodeReplay(match.replay());
      },
    });
    const stopPausing = effect(() => (made.menuOpen.value ? match.pause() : match.resume()));
    const withdrawOverlay = offerOverlay(match);
    setBoard(made);
    return () => {
      stopPausing();
      withdrawOverlay();
      match.stop();
      made.dispose();
    };
  }, []);

  const view = board?.view.value;
  return (
    <PlayScreen canvas={canvas} board={board} pauses onLeave={leave}>
      {board && view && view.outcome !== "playing" && (
        <Ending board={board} view={view} replay={async () => replay.current} onLeave={leave}>
          <button type="button" class="button primary" onClick={onAgain}>
            <Glyph name="restart" /> {words().playAgain}
          </button>
        </Ending>
      )}
    </PlayScreen>
  );
}
