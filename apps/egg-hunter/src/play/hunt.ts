import { assets, keepContent, notify, offerOverlay } from "@gridcade/app-shell";
import {
  availableAct,
  type Command,
  eggHunter,
  encodeSave,
  type GameEvent,
  type MapFile,
  nextQuota,
  type Setup,
  type State,
  setupFor,
} from "@gridcade/game-egg-hunter/rules";
import { trackOf } from "@gridcade/game-egg-hunter/view";
import { createLoop, type Loop, type Replay } from "@gridcade/render-loop";
import { signal } from "@preact/signals";
import { attempt, autosaveId, bestResults, saves } from "../progress.js";
import { atlasesOf, mountStage } from "../stage.js";
import { titleInPlay } from "../title/catalog.js";
import { words } from "../words/index.js";
import { createControls } from "./controls.js";

const AUTOSAVE_MS = 8000;
const FAST = 4;
/** The panels and the minimap are drawn again this often. */
const TICKS_A_BEAT = 10;

export interface HuntOptions {
  readonly canvas: HTMLCanvasElement;
  readonly slot: string;
  readonly files: readonly MapFile[];
  readonly saved?: Pick<Setup, "numbers" | "snapshot">;
  readonly onKey: (action: "map" | "menu") => void;
  /** The picture is lost, and the game should wait for the player. */
  readonly onLost: () => void;
}

/** One game in the page. Reading it from a component keeps that up to date. */
export class Hunt {
  private readonly loop: Loop<State, Command, Setup>;
  private readonly shown = signal("");
  private readonly cleanUps: (() => void)[] = [];
  /** The maps are stored before the first save that needs them. */
  private readonly keptMaps: Promise<{ name: string; hash: string }[]>;
  private readonly attempt = attempt.peek();
  /** The loop runs on behind the ending, but that is no part of the game. */
  private finished?: Replay<Command, Setup>;
  private track?: string;
  private savedAt = performance.now();

  /** @throws Error if a map cannot be drawn, or the save does not fit the maps. */
  constructor(private readonly options: HuntOptions) {
    const { canvas, files, saved, onKey, onLost } = options;
    const stage = mountStage(canvas);
    const controls = createControls({
      canvas,
      scene: stage.scene,
      send: (command) => this.loop.send(command),
      onKey: (action) => (action === "speed" ? this.toggleSpeed() : onKey(action)),
    });
    this.cleanUps.push(stage.view.dispose, controls.dispose);
    try {
      this.loop = createLoop({
        game: eggHunter,
        setup: setupFor(files, saved),
        seed: Date.now(),
        record: true,
        view: stage.view,
        input: controls.input,
        onHide: () => (stage.view.lost ? onLost() : this.autosave()),
        onFrame: () => {
          controls.follow();
          this.afterFrame();
        },
        onEvent: (event, state) => {
          stage.onEvent(event, state);
          this.react(event, state);
        },
      });
      stage.view.load({ atlases: atlasesOf(this.loop.state) });
    } catch (error) {
      for (const cleanUp of this.cleanUps) cleanUp();
      throw error;
    }
    this.keptMaps = Promise.all(files.map(async ({ name, bytes }) => ({ name, hash: await keepContent(bytes) })));

    this.cleanUps.push(offerOverlay(this.loop));
    this.loop.start();
    this.playMusic();
  }

  get state(): State {
    this.shown.value;
    return this.loop.state;
  }

  get fast(): boolean {
    this.shown.value;
    return this.loop.speed > 1;
  }

  act(): void {
    this.loop.send({ action: "act", pressed: true });
  }

  decline(): void {
    this.loop.send({ action: "decline" });
  }

  toggleSpeed(): void {
    this.loop.speed = this.loop.speed > 1 ? 1 : FAST;
  }

  setPaused(paused: boolean): void {
    if (paused) this.loop.pause();
    else this.loop.resume();
    if (paused) this.autosave();
  }

  replay(): Replay<Command, Setup> {
    return this.finished ?? this.loop.replay();
  }

  async save(id: string, name: string): Promise<void> {
    const maps = await this.keptMaps;
    const { state } = this.loop;
    if (this.attempt !== attempt.peek() || state.outcome !== "playing") return;
    await saves.put(id, {
      name,
      map: titleInPlay(this.options.slot, state, 0),
      at: Date.now(),
      hatched: state.hatched,
      text: encodeSave(state, maps),
    });
  }

  close(): void {
    this.autosave();
    this.loop.stop();
    assets.sound.music();
    for (const cleanUp of this.cleanUps) cleanUp();
  }

  private playMusic(): void {
    const track = trackOf(this.loop.state);
    if (track !== this.track) assets.sound.music(`music/${track}.wav`);
    this.track = track;
  }

  private autosave(): void {
    this.savedAt = performance.now();
    this.save(autosaveId(this.options.slot), "");
  }

  private afterFrame(): void {
    const { state, speed, paused } = this.loop;
    const { player, time, outcome } = state;
    this.shown.value = [
      Math.floor(time / TICKS_A_BEAT / speed),
      availableAct(state),
      player.eggs,
      player.land,
      outcome,
      speed,
    ].join();
    if (!paused && performance.now() - this.savedAt > AUTOSAVE_MS) this.autosave();
  }

  private async react({ type, reason }: GameEvent, state: State): Promise<void> {
    const { slot } = this.options;
    if (reason) notify(words().refusals[reason]);
    if (type === "passage") {
      notify(titleInPlay(slot, state, state.player.land));
      this.playMusic();
    }
    if (type === "quota") notify(words().quotaMet(nextQuota(state)));
    if (type === "won" || type === "lost") {
      this.finished = this.loop.replay();
      assets.sound.music();
      saves.delete(autosaveId(slot));
    }
    if (type !== "quota" && type !== "won") return;
    const { hatched } = state;
    if (hatched > ((await bestResults.get(slot))?.hatched ?? 0)) await bestResults.put(slot, { hatched });
  }
}
