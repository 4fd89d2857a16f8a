import { assets, offerOverlay, randomSeed } from "@gridcade/app-shell";
import { pilot } from "@gridcade/game-invaders/bot";
import {
  type Action,
  type Command,
  type GameEvent,
  invaders,
  NUMBERS,
  type Numbers,
  type State,
} from "@gridcade/game-invaders/rules";
import {
  type ActionInput,
  createInput,
  createLoop,
  type Loop,
  type LoopOptions,
  type Replay,
} from "@gridcade/render-loop";
import { effect, signal } from "@preact/signals";
import { recordScore } from "./high-scores.js";
import { bindings } from "./keys.js";
import { mountStage, type Stage } from "./stage.js";

const MUSIC = "music/starfall.wav";
const musicOn = signal(true);

/** Joins the rules to a view, an input and the sound, and knows which screen is up. */
export class Cabinet {
  readonly screen = signal<"title" | "playing" | "paused" | "over">("title");
  readonly score = signal(0);
  readonly lives = signal(0);
  readonly beams = signal(0);
  /** The place in the table of the game that just ended, from 1. */
  readonly rank = signal<number | undefined>(undefined);
  readonly musicOn = musicOn;
  /** The game that just ended. The loop runs on behind the screen, but that is no part of it. */
  lastReplay?: Replay<Command, Numbers>;

  private readonly stage: Stage;
  private readonly controls: ActionInput<Action>;
  private readonly cleanUps: (() => void)[];
  private loop!: Loop<State, Command, Numbers>;
  private withdrawOverlay?: () => void;
  /** A game of the day starts again on its seed; any other, on a new one. */
  private fixedSeed?: string;

  constructor(canvas: HTMLCanvasElement) {
    this.stage = mountStage(canvas);
    // Two inputs: the game's actions are sampled each tick and recorded, while these act at once, even in a pause.
    const handlers = {
      pause: () => this.togglePause(),
      music: () => this.toggleMusic(),
      restart: () => this.restart(),
    };
    const menu = createInput({ actions: bindings().menu, onPress: (action) => handlers[action]() });
    this.controls = createInput({ actions: bindings().game, view: this.stage.view });
    const stopRebinding = effect(() => {
      menu.rebind(bindings().menu);
      this.controls.rebind(bindings().game);
    });
    this.cleanUps = [stopRebinding, menu.dispose, this.controls.dispose, this.stage.view.dispose];
    this.showTitle();
  }

  /** The bot plays behind the title, in silence. */
  showTitle(): void {
    this.screen.value = "title";
    this.fixedSeed = undefined;
    assets.sound.music();
    this.run({
      seed: randomSeed(),
      input: pilot,
      onEvent: (event) => (event.type === "game-over" ? this.showTitle() : this.stage.show(event)),
    });
  }

  play(fixedSeed?: string): void {
    this.fixedSeed = fixedSeed;
    this.screen.value = "playing";
    this.rank.value = undefined;
    assets.sound.play("start");
    if (musicOn.value) assets.sound.music(MUSIC);
    this.run({
      seed: fixedSeed ?? randomSeed(),
      input: this.controls,
      record: true,
      onHide: () => this.pause(),
      onEvent: (event) => {
        this.stage.onEvent(event);
        if (event.type === "game-over") this.end();
      },
    });
  }

  pause(): void {
    if (this.screen.value === "playing") this.togglePause();
  }

  togglePause(): void {
    if (this.screen.value !== "playing" && this.screen.value !== "paused") return;
    if (this.loop.paused) this.loop.resume();
    else this.loop.pause();
    this.screen.value = this.loop.paused ? "paused" : "playing";
  }

  toggleMusic(): void {
    if (this.screen.value === "title") return;
    musicOn.value = !musicOn.value;
    assets.sound.music(musicOn.value ? MUSIC : undefined);
  }

  restart(): void {
    // On the title too, so that a gamepad can start a game.
    if (this.screen.value === "over" || this.screen.value === "title") this.play(this.fixedSeed);
  }

  dispose(): void {
    this.loop.stop();
    this.withdrawOverlay?.();
    assets.sound.music();
    for (const cleanUp of this.cleanUps) cleanUp();
  }

  private async end(): Promise<void> {
    const replay = this.loop.replay();
    this.lastReplay = replay;
    this.screen.value = "over";
    const rank = await recordScore(this.loop.state.score, replay);
    if (this.lastReplay === replay && this.screen.value === "over") this.rank.value = rank;
  }

  private run(options: Omit<LoopOptions<State, Command, Numbers, GameEvent>, "game">): void {
    this.loop?.stop();
    this.withdrawOverlay?.();
    const onFrame = ({ score, lives, beams }: State): void => {
      this.score.value = score;
      this.lives.value = lives;
      this.beams.value = beams;
    };
    this.loop = createLoop({ game: invaders, setup: NUMBERS, view: this.stage.view, onFrame, ...options }).start();
    this.withdrawOverlay = offerOverlay(this.loop);
    onFrame(this.loop.state);
  }
}
