import { type SeatView, SHEPHERD, TICKS_PER_SECOND } from "@gridcade/game-dungeon/rules";
import { download, formatClock, MenuButton, WaysOut } from "@gridcade/game-kit";
import type { ComponentChildren, JSX } from "preact";
import { app } from "../app.js";
import { Icon } from "../icon.js";
import { openReplay } from "../replays.js";
import { words } from "../words/index.js";
import { nameOf } from "../words/names.js";

interface EndingProps {
  readonly view: SeatView;
  /** The encoded replay. */
  readonly replay: () => Promise<string>;
  readonly onLeave?: () => void;
  /** The ways to play again. */
  readonly children: ComponentChildren;
}

export function Ending({ view, replay, onLeave, children }: EndingProps): JSX.Element {
  const t = words();
  const escaped = view.outcome === "escaped";
  const won = escaped === (view.seat === SHEPHERD);
  const name = `${t.title} ${new Date().toISOString().slice(0, 10)}.replay.json`;
  const withReplay = (use: (text: string) => void) => (): Promise<void> =>
    replay().then(use, () => void app.notify(t.noReplay));
  return (
    <section class="cover ending" aria-live="polite">
      <div class="panel">
        <Icon name={won ? "icon-trophy" : "icon-skull"} class="emblem" />
        <h2>{app.words()[won ? "won" : "lost"]}</h2>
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
          <MenuButton
            glyph="play"
            label={app.words().watchReplay}
            onClick={withReplay((text) => openReplay([new File([text], name)]))}
          />
          <MenuButton
            glyph="save"
            label={app.words().saveReplay}
            onClick={withReplay((text) => download(name, text))}
          />
          <WaysOut onLeave={onLeave} />
        </div>
      </div>
    </section>
  );
}
