import { assets, notify, offerOverlay } from "@gridcade/app-shell";
import {
  type Command,
  type GameEvent,
  type Order,
  refusalOf,
  type Setup,
  type State,
  setupFor,
  starsOf,
  towerDefense,
  upcomingWave,
} from "@gridcade/game-tower-defense/rules";
import type { Scene } from "@gridcade/game-tower-defense/view";
import { createLoop, type Loop, type Replay } from "@gridcade/render-loop";
import type { Level } from "@gridcade/tdl-parser";
import { signal } from "@preact/signals";
import { recordWin, savedGames, saveGame } from "../progress.js";
import { mountStage, type Stage } from "../stage.js";
import { words } from "../words/index.js";

export const SPEEDS = [1, 2, 4] as const;
const AUTOSAVE_MS = 5000;

interface MatchOptions {
  readonly canvas: HTMLCanvasElement;
  readonly level: Level;
  readonly hash: string;
  readonly saved?: Replay<Command, Setup>;
  /** Time stands still until the first order, so that a beginner can read. */
  readonly patient: boolean;
}

/** One game in the page: its loop, its picture and its sound. Reading it from a component keeps that up to date. */
export class Match {
  readonly scene: Scene;
  /** Called on each frame, for input that acts while a key is held. */
  onFrame?: () => void;

  private readonly stage: Stage;
  private readonly loop: Loop<State, Command, Setup>;
  private readonly hash: string;
  /** Changes when anything that the HUD shows does. */
  private readonly shown = signal("");
  private readonly withdrawOverlay: () => void;
  private patient: boolean;
  private orders = 0;
  private savedAt = performance.now();

  /** @throws Error if the saved game no longer plays as it did. */
  constructor({ canvas, level, hash, saved, patient }: MatchOptions) {
    this.hash = hash;
    this.patient = patient && !saved;
    this.stage = mountStage(canvas);
    this.scene = this.stage.scene;
    try {
      this.loop = createLoop({
        game: towerDefense,
        view: this.stage.view,
        setup: setupFor(level),
        from: saved,
        record: true,
        onEvent: (event, state) => this.handle(event, state),
        onHide: () => this.setPaused(true),
        onFrame: () => {
          this.onFrame?.();
          this.refresh();
          if (!this.loop.paused && performance.now() - this.savedAt > AUTOSAVE_MS) this.save();
        },
      }).start();
    } catch (error) {
      this.stage.view.dispose();
      throw error;
    }
    this.withdrawOverlay = offerOverlay(this.loop);
    if (saved || patient) this.loop.pause();
  }

  get state(): State {
    return this.watched().state;
  }

  get paused(): boolean {
    return this.watched().paused;
  }

  /** Paused, but not by the player. */
  get waiting(): boolean {
    return this.paused && this.patient;
  }

  get speed(): number {
    return this.watched().speed;
  }

  /** False, with a word and a sound, when the rules turn it down. */
  order(order: Order): boolean {
    const refusal = refusalOf(this.loop.state, order);
    if (refusal) {
      assets.sound.play("refuse");
      notify(words().refusals[refusal]);
      return false;
    }
    if (this.patient) this.setPaused(false);
    // Carried out at once, on a tick that takes no time: so it works in a pause, and the next click sees its result.
    this.loop.send(order);
    this.loop.send({ type: "hold" });
    this.loop.step();
    this.orders++;
    if (order.type === "call-wave") this.loop.resume();
    if (this.loop.paused) this.save();
    this.refresh();
    return true;
  }

  setPaused(paused: boolean): void {
    if (paused) {
      this.loop.pause();
      this.save();
    } else {
      this.patient = false;
      this.loop.resume();
    }
    this.refresh();
  }

  setSpeed(speed: number): void {
    this.loop.speed = speed;
    this.refresh();
  }

  replay(): Replay<Command, Setup> {
    return this.loop.replay();
  }

  /** With `keep`, the game can be taken up again from the level list. */
  close({ keep }: { keep: boolean }): void {
    if (keep) this.save();
    else savedGames.delete(this.hash);
    this.withdrawOverlay();
    this.loop.stop();
    this.stage.view.dispose();
  }

  private watched(): Loop<State, Command, Setup> {
    this.shown.value;
    return this.loop;
  }

  private handle(event: GameEvent, state: State): void {
    // Dust raised during a pause would hang over the new tower until the end of it.
    if (this.loop.paused) this.stage.sound(event, state);
    else this.stage.onEvent(event, state);
    if (event.type !== "won" && event.type !== "lost") return;
    this.loop.speed = 1;
    savedGames.delete(this.hash);
    if (event.type === "won") recordWin(this.hash, starsOf(state));
  }

  private save(): void {
    const { outcome, towers, waves } = this.loop.state;
    this.savedAt = performance.now();
    if (outcome === "playing" && (towers.length > 0 || waves.started > 0)) saveGame(this.hash, this.replay());
  }

  private refresh(): void {
    const { state, paused, speed } = this.loop;
    const countdown = Math.floor(upcomingWave(state)?.startsIn ?? -1);
    const { lives, gold, outcome, waves, monsters } = state;
    this.shown.value = [
      lives,
      gold,
      outcome,
      waves.phase,
      waves.started,
      monsters.length,
      countdown,
      paused,
      speed,
      this.orders,
    ].join();
  }
}
