import { Glyph, leave, RefusedSave, route } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keepGame, savedGame } from "../progress.js";
import { words } from "../words/index.js";
import type { Board } from "./board.js";
import { Ending } from "./ending.js";
import { PlayScreen } from "./play-screen.js";
import { playSolo } from "./solo-session.js";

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
  const [refusal, setRefusal] = useState<string>();

  useLayoutEffect(() => {
    try {
      const { board, close } = playSolo(canvas.current as HTMLCanvasElement, lesson, seed);
      setBoard(board);
      return close;
    } catch (error) {
      if (!savedGame.peek()) throw error;
      setRefusal((error as Error).message);
      return undefined;
    }
  }, []);

  if (refusal !== undefined) return <RefusedSave cause={refusal} replay={savedGame.peek()?.replay} onErase={onAgain} />;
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
