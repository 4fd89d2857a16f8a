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
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useApp } from "../app/context.js";
import { offerOverlay } from "../session/overlay.js";
import type { Picture, ViewMaker } from "../session/picture.js";
import { formatClock } from "../settings/languages.js";
import { download } from "../ui/files.js";
import { IconButton } from "../ui/glyph.js";
import { ViewCanvas } from "../ui/view-canvas.js";
import { ReplayCaveats } from "./replay-caveats.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const JUMP_SECONDS = 5;

/** How a game shows itself in the viewer. */
export interface ReplayOptions<State, Command, Setup, Event, Made extends View<State>> {
  readonly game: Game<State, Command, Setup, Event>;
  readonly view: ViewMaker<NoInfer<State>, Made>;
  /** Called once for each replay, with its first state. `hud` is drawn over the picture. */
  picture(start: {
    readonly view: Made;
    readonly state: NoInfer<State>;
  }): Picture<NoInfer<State>, NoInfer<Event>> & { hud?(): ComponentChildren };
  /** The score, the lives: a few words over the picture. */
  summary?(state: NoInfer<State>): ComponentChildren;
  /** A replay's table of numbers, and the game's own. */
  numbers?(setup: NoInfer<Setup>): readonly [unknown, unknown];
  /** A sentence for each other way in which it is not a whole game under the usual terms. */
  caveats?(setup: NoInfer<Setup>): readonly (string | false)[];
}

interface ReplayViewerProps<State, Command, Setup, Event, Made extends View<State>> {
  readonly options: ReplayOptions<State, Command, Setup, Event, Made>;
  readonly name: string;
  readonly replay: Replay<Command, Setup>;
  readonly tick?: number;
  readonly onClose: () => void;
}

export function ReplayViewer<State, Command, Setup, Event, Made extends View<State>>(
  props: ReplayViewerProps<State, Command, Setup, Event, Made>,
): JSX.Element {
  const { options, name, replay, onClose } = props;
  const { words, languages } = useApp();
  const t = words();
  const main = useRef<HTMLElement>(null);
  const [mounted, setMounted] = useState<{ player: ReplayLoop<State>; view: Made; hud?(): ComponentChildren }>();
  const [, setShown] = useState("");
  const [fault, setFault] = useState<string>();
  const player = mounted?.player;
  const rate = options.game.ticksPerSecond ?? 60;
  const changed = useMemo(() => (options.numbers ? changedNumbers(...options.numbers(replay.setup)) : []), []);

  useLayoutEffect(() => {
    let picture: ReturnType<typeof options.picture> | undefined;
    // A file can hold what no check foresaw, such as a map whose picture is damaged.
    const attempt = (work: () => void): void => {
      try {
        work();
      } catch (error) {
        loop.pause();
        setFault(printable(String((error as Error).message)));
      }
    };
    const view = options.view((...given) => attempt(() => picture?.draw(...given)));
    const game: typeof options.game = {
      ...options.game,
      step: (...given) => attempt(() => options.game.step(...given)),
    };
    const loop = createReplayLoop({
      game,
      replay,
      view,
      onEvent: (...given) => picture?.onEvent?.(...given),
      onFrame(state, fraction) {
        picture?.onFrame?.(state, fraction);
        setShown(`${loop.tick} ${loop.paused} ${loop.speed}`);
      },
    }).start();
    attempt(() => {
      picture = options.picture({ view, state: loop.state });
      loop.seek(props.tick ?? 0);
    });
    const stops = [offerOverlay(loop), loop.stop, () => picture?.dispose?.(), view.dispose];
    setMounted({ player: loop, view, hud: picture?.hud });
    return () => {
      for (const stop of stops) stop();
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
    const target = event.target as Element;
    if (event.key === "F3" || target.closest?.("dialog")) return;
    // A game waits under the viewer, and these keys are not for it.
    event.stopPropagation();
    const jump = (way: number) => (): void => player?.seek(player.tick + way * JUMP_SECONDS * rate);
    const keys: Record<string, () => void> = {
      Escape: () => event.repeat || onClose(),
      ",": () => nudge(-1),
      ".": () => nudge(1),
      ArrowLeft: jump(-1),
      ArrowRight: jump(1),
    };
    if (!target.matches?.("button, summary")) keys[" "] = toggle;
    if (event.altKey || event.ctrlKey || event.metaKey || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]?.();
  };
  // On the page, so that they work wherever the focus has gone.
  useLayoutEffect(() => {
    main.current?.querySelector<HTMLElement>(".primary")?.focus();
    addEventListener("keydown", onKeyDown, { capture: true });
    return () => removeEventListener("keydown", onKeyDown, { capture: true });
  }, [player]);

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
    // biome-ignore lint/a11y/useKeyWithClickEvents: its keys are heard on the page
    <main ref={main} class="replay-viewer" tabIndex={-1} onClick={keepKeys}>
      <header>
        <IconButton glyph="back" label={t.close} onClick={onClose} />
        <h1>{name}</h1>
        <div class="replay-summary">{player && options.summary?.(player.state)}</div>
      </header>
      <ReplayCaveats
        changed={changed}
        options={[
          replay.start !== undefined && t.editedStart(replay.start.tick),
          ...(options.caveats?.(replay.setup) ?? []),
        ]}
      />
      <div class="replay-stage">
        <ViewCanvas view={mounted?.view} label={t.replay} />
        {mounted?.hud?.()}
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
              {languages.formatNumber(speed)}×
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
