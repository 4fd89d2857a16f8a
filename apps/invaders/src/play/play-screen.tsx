import { invaders, type State } from "@gridcade/game-invaders/rules";
import { useSession, ViewCanvas } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { newGame, SLOT, SLOT_FOR_TWO, saves } from "../saves.js";
import { stage } from "../stage.js";
import { words } from "../words/index.js";
import { Callout } from "./hud/callout.js";
import { Guide } from "./hud/guide.js";
import { Hud } from "./hud/hud.js";
import { GameOver, PauseScreen } from "./hud/interludes.js";
import { TouchButtons } from "./hud/touch-buttons.js";
import { connect, scoreToBeat } from "./session.js";

export function PlayScreen({ forTwo }: { forTwo: boolean }): JSX.Element {
  const field = useRef<HTMLDivElement>(null);
  const session = useSession({
    game: invaders,
    view: stage.scene<State>("play"),
    saves,
    slot: forTwo ? SLOT_FOR_TWO : SLOT,
    newGame: () => newGame(forTwo),
    detailsOf: ({ score }, details) => ({ ...details, score }),
    keepsEnding: true,
    connect: (made) => connect(made, field.current as HTMLElement),
  });
  return (
    <main class={session?.outcome ? "sky over" : "sky"}>
      <div ref={field} class="field">
        <ViewCanvas view={session?.view} label={words().field} />
        {session && <Hud session={session} isOver={session.outcome !== undefined} best={scoreToBeat(session)} />}
        {session && <Callout session={session} />}
        <Guide forTwo={forTwo} />
      </div>
      <TouchButtons beams={session?.state.beams ?? 0} />
      {session?.paused && <PauseScreen key={session.id} session={session} />}
      {session?.outcome && <GameOver key={session.id} session={session} />}
    </main>
  );
}
