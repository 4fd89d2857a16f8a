import { type Command, invaders, type Numbers, type State } from "@gridcade/game-invaders/rules";
import { CountIn, type Shared, useSession, ViewCanvas } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { modeOf, type Variant } from "../modes.js";
import { newDetails, saves, takeSeed } from "../saves.js";
import { stage } from "../stage.js";
import { words } from "../words/index.js";
import { Callout } from "./hud/callout.js";
import { Gauges } from "./hud/gauges.js";
import { Guide } from "./hud/guide.js";
import { Hud } from "./hud/hud.js";
import { GameOver, PauseScreen } from "./hud/interludes.js";
import { TouchButtons } from "./hud/touch-buttons.js";
import { connect } from "./session.js";

/** It plays one of the app's own games, or a link's. */
export function PlayScreen({ of }: { of: Variant | Shared<Command, Numbers> }): JSX.Element {
  const { slot, setup } = of;
  const shared = "route" in of ? undefined : of;
  const field = useRef<HTMLDivElement>(null);
  const session = useSession({
    game: invaders,
    view: stage.scene<State>("play"),
    saves,
    slot,
    newGame: () => ({ setup, seed: shared?.seed ?? takeSeed(), details: newDetails() }),
    detailsOf: ({ score }, details) => ({ ...details, score }),
    // A link that is opened again is played again.
    keepsEnding: !shared,
    countIn: true,
    connect: (made) => connect(made, field.current as HTMLElement, shared),
  });
  return (
    <main class={session?.outcome ? "sky over" : "sky"}>
      <div ref={field} class="field">
        <ViewCanvas view={session?.view} label={words().field} />
        {session && (
          <Hud
            session={session}
            isOver={session.outcome !== undefined}
            best={session.parts.best()}
            rival={session.parts.ghost()?.score}
          />
        )}
        {session && <Gauges session={session} />}
        {session && <Callout session={session} />}
        <CountIn session={session} />
        <Guide mode={modeOf(setup)} forTwo={setup.ships !== undefined} />
      </div>
      <TouchButtons beams={session?.state.beams ?? 0} />
      {session?.paused && <PauseScreen key={session.id} session={session} />}
      {session?.outcome && <GameOver key={session.id} session={session} />}
    </main>
  );
}
