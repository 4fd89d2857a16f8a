import { assets, offerOverlay, randomSeed } from "@gridcade/app-shell";
import { pilot } from "@gridcade/game-invaders/bot";
import {
  type Command,
  type GameEvent,
  invaders,
  NUMBERS,
  type Numbers,
  type State,
  toTicks,
  waveOf,
} from "@gridcade/game-invaders/rules";
import { trackOf } from "@gridcade/game-invaders/view";
import { createLoop, type Loop, type LoopOptions, type Replay } from "@gridcade/render-loop";
import { computed, signal } from "@preact/signals";
import { highScores, recordScore } from "../progress.js";
import { mountStage, type Stage } from "../stage.js";
import { type Controls, createControls } from "./controls.js";

type Callout = "wave" | "beam" | "record";

const CALLOUT_TICKS = toTicks(3);

/** Joins the rules to a view, an input and the sound, and knows which screen is up. */
export class Cabinet {
  readonly screen = signal<"title" | "playing" | "paused" | "over">("title");
  readonly score = signal(0);
  readonly lives = signal(0);
  readonly beams = signal(0);
  readonly wave = signal(1);
  /** What is being announced over the sky. */
  readonly callout = signal<Callout | undefined>(undefined);
  readonly best = signal(0);
  /** The place in the table of the game that just ended, from 1. */
  readonly rank = signal<number | undefined>(undefined);
  readonly musicOn = signal(true);
  /** The game that just ended. The loop runs on behind the screen, but that is no part of it. */
  lastReplay?: Replay<Command, Numbers>;

  private readonly stage: Stage;
  private readonly controls: Controls;
  private readonly inGame = computed(() => this.screen.value === "playing" || this.screen.value === "paused");
  private readonly stopFollowingMusic: () => void;
  private loop!: Loop<State, Command, Numbers>;
  private withdrawOverlay?: () => void;
  private calloutUntil = 0;
  /** The record that this game has yet to pass; 0 once it has, or when there is none. */
  private toBeat = 0;
  /** A game of the day starts again on its seed; any other, on a new one. */
  private fixedSeed?: string;

  constructor(canvas: HTMLCanvasElement) {
    this.stage = mountStage(canvas);
    this.controls = createControls(this.stage.view, {
      pause: () => this.togglePause(),
      music: () => this.toggleMusic(),
      restart: () => this.restart(),
    });
    const track = computed(() => this.inGame.value && this.musicOn.value && trackOf(this.wave.value));
    this.stopFollowingMusic = track.subscribe((name) => assets.sound.music(name ? `music/${name}.wav` : undefined));
    this.showTitle();
  }

  /** The bot plays behind the title, in silence. */
  showTitle(): void {
    this.screen.value = "title";
    this.fixedSeed = undefined;
    this.run({
      seed: randomSeed(),
      input: pilot,
      onEvent: (event) => (event.type === "game-over" ? this.showTitle() : this.stage.show(event)),
    });
    this.readBest();
  }

  play(fixedSeed?: string): void {
    this.fixedSeed = fixedSeed;
    this.run({
      seed: fixedSeed ?? randomSeed(),
      input: this.controls.input,
      record: true,
      onHide: () => this.pause(),
      onEvent: (event, state) => this.follow(event, state),
    });
    this.screen.value = "playing";
    this.rank.value = undefined;
    this.toBeat = this.best.value;
    this.announce("wave");
    assets.sound.play("start");
  }

  pause(): void {
    if (this.screen.value === "playing") this.togglePause();
  }

  togglePause(): void {
    if (!this.inGame.value) return;
    if (this.loop.paused) this.loop.resume();
    else this.loop.pause();
    this.screen.value = this.loop.paused ? "paused" : "playing";
    assets.sound.play(this.loop.paused ? "pause" : "resume");
  }

  toggleMusic(): void {
    if (this.inGame.value) this.musicOn.value = !this.musicOn.value;
  }

  restart(): void {
    // On the title too, so that a gamepad can start a game.
    if (!this.inGame.value) this.play(this.fixedSeed);
  }

  dispose(): void {
    this.loop.stop();
    this.withdrawOverlay?.();
    this.stopFollowingMusic();
    assets.sound.music();
    this.controls.dispose();
    this.stage.view.dispose();
  }

  private follow(event: GameEvent, { score }: State): void {
    this.stage.onEvent(event);
    if (event.type === "next-wave") this.announce("wave");
    else if (event.type === "caught-beam") this.announce("beam");
    else if (event.type === "game-over") this.end();
    else if (event.type === "killed" && this.toBeat > 0 && score > this.toBeat) {
      this.toBeat = 0;
      this.announce("record");
      assets.sound.play("record");
    }
  }

  private announce(callout: Callout): void {
    this.callout.value = callout;
    this.calloutUntil = this.loop.tick + CALLOUT_TICKS;
  }

  private async readBest(): Promise<void> {
    this.best.value = (await highScores())[0]?.score ?? 0;
  }

  private async end(): Promise<void> {
    const replay = this.loop.replay();
    const { score } = this.loop.state;
    this.lastReplay = replay;
    this.screen.value = "over";
    this.best.value = Math.max(this.best.value, score);
    const rank = await recordScore(score, replay);
    if (this.lastReplay === replay && this.screen.value === "over") this.rank.value = rank;
  }

  private run(options: Omit<LoopOptions<State, Command, Numbers, GameEvent>, "game">): void {
    this.loop?.stop();
    this.withdrawOverlay?.();
    const onFrame = (state: State): void => {
      this.score.value = state.score;
      this.lives.value = state.lives;
      this.beams.value = state.beams;
      this.wave.value = waveOf(state);
      if (this.loop.tick >= this.calloutUntil) this.callout.value = undefined;
    };
    this.loop = createLoop({ game: invaders, setup: NUMBERS, view: this.stage.view, onFrame, ...options });
    this.withdrawOverlay = offerOverlay(this.loop.start());
    onFrame(this.loop.state);
  }
}
