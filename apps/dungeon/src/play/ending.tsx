import { type Command, type Setup, SHEPHERD, TICKS_PER_SECOND } from "@gridcade/game-dungeon/rules";
import { download, formatClock, MenuButton, WaysOut } from "@gridcade/game-kit";
import { encodeReplay, type Replay } from "@gridcade/render-loop";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { app } from "../app.js";
import { Icon } from "../icon.js";
import { replays, watchFrom } from "../replays.js";
import { words } from "../words/index.js";
import type { Board } from "./board.js";
import { Story } from "./story.js";
import { tallyTraps } from "./trap-tally.js";

interface EndingProps {
  readonly board: Board;
  readonly replay: () => Replay<Command, Setup>;
  readonly onLeave?: () => void;
  /** The ways to play again. */
  readonly children: ComponentChildren;
}

export function Ending({ board, replay, onLeave, children }: EndingProps): JSX.Element {
  const t = words();
  const view = board.view.value;
  const escaped = view.outcome === "escaped";
  const won = escaped === (view.seat === SHEPHERD);
  const name = `${t.title} ${new Date().toISOString().slice(0, 10)}`;
  const traps = useMemo(() => (view.seat === SHEPHERD ? undefined : tallyTraps(replay())), []);
  return (
    <section class="cover ending" aria-live="polite">
      <div class="panel">
        <h2>
          <Icon name={won ? "icon-trophy" : "icon-skull"} />
          {app.words()[board.isWatching ? "matchOver" : won ? "won" : "lost"]}
        </h2>
        <p>
          {escaped ? t.escaped(view.creatures.length) : t.perished(view.floor)}{" "}
          {t.tally(formatClock(view.tick / TICKS_PER_SECOND), view.diceTaken)}
        </p>
        <ul class="roll-call">
          {view.creatures.map(({ id, name, kind }) => (
            <li key={id}>
              <Icon name={`portrait-${kind}`} /> {name}
            </li>
          ))}
        </ul>
        <Story view={view} traps={traps} onWatch={(floor, tick) => watchFrom(name, replay(), floor, tick)} />
        {children}
        <div class="row">
          <MenuButton glyph="play" label={app.words().watchReplay} onClick={() => replays.watch(name, replay())} />
          <MenuButton
            glyph="save"
            label={app.words().saveReplay}
            onClick={() => download(`${name}.replay.json`, encodeReplay(replay()))}
          />
          <WaysOut onLeave={onLeave} />
        </div>
      </div>
    </section>
  );
}
