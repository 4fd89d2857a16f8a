import { ACTIONS, craftsOf, type State, toTicks } from "@gridcade/game-invaders/rules";
import { GameMenu, LinkQuality, RematchChoice, ViewCanvas, WaysOut } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { app } from "../app.js";
import { helpFor } from "../help.js";
import { keys } from "../keys.js";
import { links, titleOf } from "../links.js";
import { modeOf } from "../modes.js";
import { createPicture } from "../picture.js";
import { replays } from "../replays.js";
import { rooms } from "../rooms.js";
import { stage } from "../stage.js";
import { words } from "../words/index.js";
import { stageBanner } from "./hud/callout.js";
import { Gauges } from "./hud/gauges.js";
import { Guide } from "./hud/guide.js";
import { Hud } from "./hud/hud.js";
import { TouchButtons } from "./hud/touch-buttons.js";
import { followMusic, toggleMusic } from "./music.js";

const GREETING_TICKS = toTicks(3);

export function NetworkScreen(): JSX.Element {
  const t = { ...app.words(), ...words() };
  const field = useRef<HTMLDivElement>(null);
  const session = rooms.useMatch({
    view: stage.scene<State>("play"),
    connect(played) {
      const canvas = field.current as HTMLElement;
      const input = keys.createInput({ actions: ACTIONS, view: { canvas, locate: played.view.locate } });
      const menu = keys.createInput({
        actions: ["pause", "music"],
        onPress: (action) => (action === "music" ? toggleMusic() : played.paused ? played.resume() : played.pause()),
      });
      const stopMusic = followMusic(() => (played.replay ? undefined : played.state));
      return {
        ...createPicture({ ownSeat: played.seat }),
        input: [input],
        onFrame(state: State) {
          canvas.dataset.ships = String(craftsOf(state).map(({ ship }) => Math.round(ship.x)));
        },
        dispose() {
          for (const stop of [stopMusic, menu.dispose, input.dispose]) stop();
        },
      };
    },
  });
  const [replay, score = 0] = [session?.replay, session?.state.score];
  const plays = session && session.seat >= 0;
  const mode = session && modeOf(session.state.numbers);
  const isGreeting = plays && session.tick < GREETING_TICKS;
  return (
    <main class={replay ? "sky over" : "sky"}>
      <div ref={field} class="field">
        <ViewCanvas view={session?.view} label={t.field} />
        {session && (
          <Hud session={session} isOver={replay !== undefined}>
            <LinkQuality />
          </Hud>
        )}
        {session && <Gauges session={session} />}
        <div class="callout" aria-live="polite">
          {isGreeting ? <p>{t.youFly(session.seat + 1)}</p> : session && !replay && stageBanner(session.state)}
        </div>
        {mode && <Guide mode={mode} />}
      </div>
      {plays && <TouchButtons beams={session.state.beams} />}
      {session?.paused && (
        <GameMenu
          title={t.matchGoesOn}
          keys={keys}
          help={mode && helpFor(mode)}
          leaveLabel={t.leaveMatch}
          onLeave={rooms.leave}
          onClose={session.resume}
        />
      )}
      {replay && (
        <section class="interlude late" aria-live="polite">
          <h2 class="neon">GAME OVER</h2>
          <p class="final-score">
            {t.score} <b>{app.languages.formatNumber(score)}</b>
          </p>
          <RematchChoice />
          <links.ShareButton title={titleOf(replay.setup, replay.seed)} session={{ replay: () => replay }} />
          <WaysOut onWatch={() => replays.watch(`invaders-${score}`, replay)} onLeave={rooms.leave} />
        </section>
      )}
    </main>
  );
}
