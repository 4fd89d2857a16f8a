import { assets, keepContent, listenToGestures, notify, offerOverlay } from "@gridcade/app-shell";
import {
  availableAct,
  type Command,
  eggHunter,
  encodeSave,
  type GameEvent,
  landOf,
  type MapFile,
  type Setup,
  type State,
  setupFor,
} from "@gridcade/game-egg-hunter/rules";
import { type Atlas, createInput, createLoop, type Loop, type Replay } from "@gridcade/render-loop";
import { effect, signal } from "@preact/signals";
import { bindings } from "../keys.js";
import { titleOf } from "../maps/catalog.js";
import { attempt, autosaveId, bestResults, saves } from "../saves/saves.js";
import { atlasesOf, mountStage } from "../stage.js";
import { words } from "../words/index.js";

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
}

/** One game in the page. Reading it from a component keeps that up to date. */
export class Hunt {
  readonly atlases: readonly Atlas[];
  private readonly loop: Loop<State, Command, Setup>;
  private readonly shown = signal("");
  private readonly cleanUps: (() => void)[] = [];
  /** The maps are stored before the first save that needs them. */
  private readonly keptMaps: Promise<{ name: string; hash: string }[]>;
  private readonly attempt = attempt.peek();
  /** The loop runs on behind the ending, but that is no part of the game. */
  private finished?: Replay<Command, Setup>;
  private savedAt = performance.now();

  /** @throws Error if a map cannot be drawn, or the save does not fit the maps. */
  constructor(private readonly options: HuntOptions) {
    const { canvas, files, saved, onKey } = options;
    const stage = mountStage(canvas);
    const controls = createInput({ actions: bindings().game });
    const menu = createInput({
      actions: bindings().menu,
      onPress: (action) => (action === "speed" ? this.toggleSpeed() : onKey(action)),
    });
    this.cleanUps.push(stage.view.dispose, controls.dispose, menu.dispose);
    try {
      this.loop = createLoop({
        game: eggHunter,
        setup: setupFor(files, saved),
        seed: Date.now(),
        record: true,
        view: stage.view,
        input: controls,
        onHide: () => this.autosave(),
        onFrame: () => this.afterFrame(),
        onEvent: (event, state) => {
          stage.onEvent(event, state);
          this.react(event, state);
        },
      });
      this.atlases = atlasesOf(this.loop.state);
    } catch (error) {
      for (const cleanUp of this.cleanUps) cleanUp();
      throw error;
    }
    stage.view.load({ atlases: this.atlases });
    this.keptMaps = Promise.all(files.map(async ({ name, bytes }) => ({ name, hash: await keepContent(bytes) })));

    const { scene } = stage;
    const ignore = (): void => {};
    this.cleanUps.push(
      offerOverlay(this.loop),
      effect(() => {
        controls.rebind(bindings().game);
        menu.rebind(bindings().menu);
      }),
      listenToGestures(canvas, {
        tap: (point) => this.loop.send({ action: "go-to", ...scene.cellAt(point) }),
        zoom(factor) {
          scene.zoom = Math.max(0.4, Math.min(2, scene.zoom * factor));
        },
        hover: ignore,
        pan: ignore,
        cancel: () => this.decline(),
      }),
    );
    this.loop.start();
    assets.sound.music("music/pasture.wav");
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
    const [first] = state.world.places;
    if (this.attempt !== attempt.peek() || state.outcome !== "playing" || !first) return;
    await saves.put(id, {
      name,
      map: titleOf(first.name, first.map.meta),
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
    const { place } = landOf(state);
    if (reason) notify(words().refusals[reason]);
    if (type === "passage") notify(titleOf(place.name, place.map.meta));
    if (type === "quota") notify(words().quotaMet);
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
