import { printable } from "@gridcade/diagnostics";
import {
  changedNumbers,
  createReplayLoop,
  encodeReplay,
  type Game,
  type Replay,
  type ReplayLoop,
  type View,
} from "@gridcade/render-loop";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { formatClock, formatNumber } from "../language.js";
import { offerOverlay } from "../overlay.js";
import { download } from "../ui/files.js";
import { IconButton } from "../ui/glyph.js";
import { words } from "../words.js";
import { ReplayCaveats } from "./replay-caveats.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const JUMP_SECONDS = 5;

/** How a game shows itself in the viewer. */
export interface ReplayStage<State, Command, Setup, Event> {
  readonly game: Game<State, Command, Setup, Event>;
  /** The game's own view on the viewer's canvas, and what to do with its events and its first state. */
  mount(canvas: HTMLCanvasElement): {
    view: View<State>;
    onEvent(event: Event, state: State): void;
    onStart?(state: State): void;
  };
  /** The score, the lives: a few words over the picture. */
  summary(state: State): JSX.Element;
  /** A replay's table of numbers, and the game's own. */
  numbers?(setup: Setup): readonly [unknown, unknown];
  /** A sentence for each other way in which it is not a whole game under the usual terms. */
  options?(setup: Setup): readonly (string | false)[];
}

interface ReplayViewerProps<State, Command, Setup, Event> {
  readonly stage: ReplayStage<State, Command, Setup, Event>;
  readonly name: string;
  readonly replay: Replay<Command, Setup>;
  readonly onClose: () => void;
}

export function ReplayViewer<State, Command, Setup, Event>(
  props: ReplayViewerProps<State, Command, Setup, Event>,
): JSX.Element {
  const { stage, name, replay, onClose } = props;
  const t = words();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [player, setPlayer] = useState<ReplayLoop<State>>();
  const [, setShown] = useState("");
  const [fault, setFault] = useState<string>();
  const rate = stage.game.ticksPerSecond;
  const changed = useMemo(() => (stage.numbers ? changedNumbers(...stage.numbers(replay.setup)) : []), []);

  useLayoutEffect(() => {
    const { view, onEvent, onStart } = stage.mount(canvas.current as HTMLCanvasElement);
    const onFrame = (): void => setShown(`${loop.tick} ${loop.paused} ${loop.speed}`);
    // A file can hold what no check foresaw, such as a map whose picture is damaged.
    const attempt = (work: () => void): void => {
      try {
        work();
      } catch (error) {
        loop.pause();
        setFault(printable(String((error as Error).message)));
      }
    };
    const game: typeof stage.game = { ...stage.game, step: (...given) => attempt(() => stage.game.step(...given)) };
    const loop = createReplayLoop({ game, replay, view, onEvent, onFrame }).start();
    attempt(() => onStart?.(loop.state));
    const withdrawOverlay = offerOverlay(loop);
    setPlayer(loop);
    canvas.current?.closest("main")?.querySelector<HTMLElement>(".primary")?.focus();
    return () => {
      withdrawOverlay();
      loop.stop();
      view.dispose();
    };
  }, []);

  const toggle = (): void => {
    if (player?.tick === replay.ticks) {
      player.seek(0);
      player.resume();
    } else if (player?.paused) player.resume();
    else player?.pause();
  };
  const nudge = (ticks: number): void => {
    player?.pause();
    player?.seek(player.tick + ticks);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    // A game may be waiting behind the viewer, and these keys are not for it.
    if (event.key !== "F3") event.stopPropagation();
    const jump = (way: number) => (): void => player?.seek(player.tick + way * JUMP_SECONDS * rate);
    const keys: Record<string, () => void> = { Escape: onClose, ",": () => nudge(-1), ".": () => nudge(1) };
    if (!(event.target instanceof HTMLSelectElement)) Object.assign(keys, { ArrowLeft: jump(-1), ArrowRight: jump(1) });
    if (!(event.target as Element).matches("button, select, summary")) keys[" "] = toggle;
    if (event.altKey || event.ctrlKey || event.metaKey || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]?.();
  };

  // A clicked button must not keep the focus, or Space would press it again in place of pausing.
  const keepKeys = (event: MouseEvent): void => {
    if (event.detail > 0 && (event.target as Element).closest("button")) (event.currentTarget as HTMLElement).focus();
  };

  const tick = player?.tick ?? 0;
  const differs = player?.mismatch !== undefined && t.replayDiffers(player.mismatch);
  const alert = fault === undefined ? differs : t.replayFails(fault);
  const ended = player?.tick === replay.ticks;
  const next = ended ? "restart" : player?.paused ? "play" : "pause";
  return (
    <main class="replay-viewer" tabIndex={-1} onKeyDown={onKeyDown} onClick={keepKeys}>
      <header>
        <IconButton glyph="back" label={t.close} onClick={onClose} />
        <h1>{name}</h1>
        <div class="replay-summary">{player && stage.summary(player.state)}</div>
      </header>
      <ReplayCaveats changed={changed} options={stage.options?.(replay.setup) ?? []} />
      <div class="replay-stage">
        <canvas ref={canvas} role="img" aria-label={t.replay} />
        {alert && <p role="alert">{alert}</p>}
        <div class="replay-end" aria-live="polite">
          {ended && <b>{t.replayEnded}</b>}
        </div>
      </div>
      <footer>
        <input
          type="range"
          aria-label={t.position}
          aria-valuetext={formatClock(tick / rate)}
          min={0}
          max={replay.ticks}
          value={tick}
          onInput={({ currentTarget }) => player?.seek(currentTarget.valueAsNumber)}
        />
        <IconButton glyph="step-back" label={t.stepBack} onClick={() => nudge(-1)} />
        <IconButton class="primary" glyph={next} label={next === "restart" ? t.watchAgain : t[next]} onClick={toggle} />
        <IconButton glyph="step-on" label={t.stepOn} onClick={() => nudge(1)} />
        <span class="replay-time">
          {formatClock(tick / rate)} / {formatClock(replay.ticks / rate)}
        </span>
        <select
          aria-label={t.speed}
          value={player?.speed ?? 1}
          onChange={({ currentTarget }) => {
            if (player) player.speed = Number(currentTarget.value);
          }}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {formatNumber(speed)}×
            </option>
          ))}
        </select>
        <IconButton
          glyph="save"
          label={t.saveReplay}
          onClick={() => download(`${name}.replay.json`, encodeReplay(replay))}
        />
      </footer>
    </main>
  );
}
