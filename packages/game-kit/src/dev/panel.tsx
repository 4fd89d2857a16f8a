import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../ui/files.js";
import { Glyph, IconButton } from "../ui/glyph.js";
import type { InspectedGame } from "./inspected-game.js";
import { StateTree } from "./state-tree.js";
import type { Workbench } from "./workbench.js";

export const PANEL_KEY = "F2";

/** Keys go to whatever has the focus, and after this that is the game. */
const giveKeysBack = (event: Event): void => (event.currentTarget as HTMLElement).blur();

function statusOf(game: InspectedGame): string {
  const { outcome, timeline, news } = game;
  const bot = game.bot.value;
  if (news.value) return news.value;
  if (bot?.is === "searching") return "The bot is searching for a win from here.";
  if (bot) return `The bot is playing, and wins at tick ${bot.until}. A click or a key takes over.`;
  if (outcome) return `The game is ${outcome}. Scrub back, or close the panel for its ending.`;
  return timeline.tick < timeline.history.last ? "Taking over from here forgets the ticks that came after." : "";
}

function TimeControls({ game }: { game: InspectedGame }): JSX.Element {
  game.changed.watch();
  const { tick, history } = game.timeline;
  return (
    <>
      <input
        type="range"
        aria-label="Tick"
        list="edits"
        min={history.first}
        max={history.last}
        value={tick}
        // The slider's end must stand still under the pointer.
        onPointerDown={() => game.hold()}
        onInput={({ currentTarget }) => game.seek(currentTarget.valueAsNumber)}
      />
      <datalist id="edits">
        {history.edits.map((edit) => (
          <option key={edit} value={edit} />
        ))}
      </datalist>
      <div class="row">
        <IconButton glyph="step-back" label="Step back" onClick={() => game.seek(game.timeline.tick - 1)} />
        {game.stopped ? (
          <IconButton glyph="play" label="Go on" onClick={() => game.play()} />
        ) : (
          <IconButton glyph="pause" label="Hold" onClick={() => game.hold()} />
        )}
        <IconButton glyph="step-on" label="Step forward" onClick={() => game.stepOn()} />
        <span class="tick">
          Tick {tick} of {history.last}
        </span>
      </div>
    </>
  );
}

function Actions({ game }: { game: InspectedGame }): JSX.Element {
  game.changed.watch();
  const bot = game.bot.value;
  const isSearching = bot?.is === "searching";
  const hasEnded = game.outcome !== undefined;
  function takeOver(event: Event): void {
    giveKeysBack(event);
    game.takeOver();
  }
  function toggleBot(event: Event): void {
    giveKeysBack(event);
    if (isSearching) game.stopBot();
    else game.startBot();
  }
  function save(): void {
    const file = game.replayFile();
    if (file) download(file.name, file.text);
  }
  return (
    <>
      <div class="row actions">
        <button type="button" class="button" disabled={hasEnded} onClick={takeOver}>
          Take over
        </button>
        <button type="button" class="button" disabled={hasEnded} onClick={toggleBot}>
          {isSearching ? "Cancel" : "Let the bot play"}
        </button>
        <button type="button" class="button" onClick={save}>
          Save replay
        </button>
      </div>
      {isSearching && <progress aria-label="Share of the search's budget" value={bot.spent} />}
      <p role="status">{statusOf(game)}</p>
    </>
  );
}

function Panel({ game, open, onClose }: { game: InspectedGame; open: Set<string>; onClose(): void }): JSX.Element {
  function read(): unknown {
    game.changed.watch();
    return game.timeline.state;
  }
  return (
    <aside aria-label="Development">
      <header class="row">
        <h2>Development</h2>
        <IconButton glyph="close" label={`Close the panel (${PANEL_KEY})`} onClick={onClose} />
      </header>
      <TimeControls game={game} />
      <Actions game={game} />
      <StateTree read={read} open={open} />
    </aside>
  );
}

/** All that the development tools show: the panel or its button, and over the picture a hold or an error. */
export function DevOverlay({ bench }: { bench: Workbench<InspectedGame> }): JSX.Element {
  const [branches] = useState(() => new Set<string>());
  const { panelOpen } = bench;
  const [game, fault] = [bench.game.value, bench.fault.value];
  const shown = game?.inFront ? game : undefined;
  const toggle = (): void => {
    panelOpen.value = !panelOpen.value;
  };
  return (
    <>
      <div class="notes">
        {fault !== undefined && (
          <p role="alert">
            <b>{fault}</b> The game waits in its last good state for your next save.
          </p>
        )}
        {fault === undefined && shown?.held.value && !panelOpen.value && <p>Held. Click or press a key to go on.</p>}
      </div>
      {shown && panelOpen.value && <Panel game={shown} open={branches} onClose={toggle} />}
      {shown && !panelOpen.value && (
        <button type="button" class="button opener" aria-label={`Development panel (${PANEL_KEY})`} onClick={toggle}>
          <Glyph name="clock" />
        </button>
      )}
    </>
  );
}
