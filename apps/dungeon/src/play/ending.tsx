import { type Command, type Setup, SHEPHERD, TICKS_PER_SECOND } from "@gridcade/game-dungeon/rules";
import { download, formatClock, MenuButton, WaysOut } from "@gridcade/game-kit";
import { encodeReplay, type Replay } from "@gridcade/render-loop";
import type { ComponentChildren, JSX } from "preact";
import { app } from "../app.js";
import { Icon } from "../icon.js";
import { replays } from "../replays.js";
import { words } from "../words/index.js";
import { nameOf } from "../words/names.js";
import type { Board } from "./board.js";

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
  return (
    <section class="cover ending" aria-live="polite">
      <div class="panel">
        <Icon name={won ? "icon-trophy" : "icon-skull"} class="emblem" />
        <h2>{app.words()[board.isWatching ? "matchOver" : won ? "won" : "lost"]}</h2>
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
          {view.fallen.map(({ id, name, kind, cause }) => (
            <li key={id} class="fallen">
              <Icon name={`portrait-${kind}`} /> <s>{name}</s> <small>{nameOf(cause)}</small>
            </li>
          ))}
        </ul>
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
