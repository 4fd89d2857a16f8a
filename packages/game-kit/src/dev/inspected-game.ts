import { encodeReplay, hashState, type Outcome, parseReplay, verifyReplay } from "@gridcade/render-loop";
import { batch, signal } from "@preact/signals";
import type { DevGame, DevStart, FollowedSession } from "../session/dev-hooks.js";
import { createFrameSignal } from "../session/frame-signal.js";
import type { BotWin } from "./bot-search.js";
import { commandsOf } from "./commands-of.js";
import { type AnyGame, type AnyRun, editionOf } from "./edition.js";
import { openTimeline } from "./open-timeline.js";
import { readMembers, storeMembers } from "./stored-members.js";
import type { Timeline } from "./timeline.js";
import type { Workbench } from "./workbench.js";

type BotAtWork =
  | { readonly is: "searching"; readonly spent: number; cancel(): void }
  | { readonly is: "playing"; readonly until: number; readonly plan: Iterator<readonly object[], undefined> };

/** A session's game, with the controls that the panel shows. */
export class InspectedGame implements DevGame<unknown, object, unknown, unknown> {
  readonly timeline: Timeline;
  readonly run: AnyRun;
  readonly held = signal(false);
  readonly bot = signal<BotAtWork | undefined>(undefined);
  /** What became of the last search, or of the last replay. */
  readonly news = signal("");
  readonly changed = createFrameSignal();
  private readonly bench: Workbench<InspectedGame>;
  private session: FollowedSession | undefined;

  constructor(bench: Workbench<InspectedGame>, start: DevStart<unknown, object, unknown, unknown>) {
    const { game, slot = "game" } = start;
    const timeline = openTimeline(start, readMembers(game.name, slot));
    this.bench = bench;
    this.timeline = timeline;
    this.run = {
      get state() {
        return timeline.state;
      },
      get tick() {
        return timeline.tick;
      },
      step: (commands = []) => this.runTick(commands),
      fork: () => timeline.run().fork(),
      replay: () => timeline.run().replay(),
      snapshot() {
        storeMembers(game.name, slot, timeline.edition.members);
        return timeline.run().snapshot();
      },
    };
  }

  get rules(): AnyGame {
    return this.timeline.edition.game;
  }

  get setup(): unknown {
    return this.timeline.edition.setup;
  }

  get stopped(): boolean {
    return this.held.value || this.bench.fault.value !== undefined;
  }

  get inFront(): boolean {
    return this.session?.inFront() ?? false;
  }

  get defersEnding(): boolean {
    return this.bench.panelOpen.peek();
  }

  get outcome(): Outcome | undefined {
    return this.attempt(() => this.rules.outcome?.(this.timeline.state, this.session?.seat() ?? 0));
  }

  attach(session: FollowedSession): () => void {
    this.session = session;
    // A game that is started again may be rid of what the last one tripped over.
    this.bench.fault.value = undefined;
    this.bench.game.value = this;
    return () => {
      this.stopBot();
      this.changed.stop();
      if (this.bench.game.peek() === this) this.bench.game.value = undefined;
    };
  }

  hold(): void {
    if (this.session?.endedAt() === undefined) this.held.value = true;
  }

  fail(error: unknown): void {
    this.stopBot();
    this.bench.fail(error);
  }

  edit(game: AnyGame, setup: unknown): boolean {
    const { edition } = this.timeline;
    const isSame = Object.entries(game).every(([member, value]) => edition.game[member as keyof AnyGame] === value);
    // An edit of the drawing alone leaves even the bot at work.
    if (isSame && this.attempt(() => hashState(setup)) === edition.setupHash) return true;
    return this.move(() => {
      this.backToEnding();
      const next = editionOf(game, setup, edition.seed);
      this.timeline.edit(next);
      if (next.setupHash !== edition.setupHash && hashState(next.initial) !== hashState(edition.initial))
        this.bench.notify?.("The level now starts otherwise. To see that, start again from the pause menu.");
    });
  }

  /** The panel takes the place of the pause menu and of the ending, and gives the ending back when it closes. */
  panelToggled(): void {
    if (!this.defersEnding) {
      if (this.outcome) this.held.value = false;
    } else if (this.session?.endedAt() !== undefined) {
      this.move(() => this.backToEnding());
      this.hold();
    } else if (this.session?.closeMenu()) this.hold();
  }

  seek(tick: number): void {
    this.bench.fault.value = undefined;
    this.move(() => this.timeline.seek(tick));
    this.hold();
  }

  /** Through the history, and past its end by running a tick. */
  stepOn(): void {
    const { tick, history } = this.timeline;
    this.hold();
    if (tick < history.last) this.seek(tick + 1);
    else if (!this.outcome) this.session?.step();
    this.changed.now();
  }

  /** Lets time flow again: for the bot if it is playing, and otherwise for the player. */
  play(): void {
    if (this.defersEnding && this.outcome) return;
    if (this.bot.peek()?.is === "searching") this.stopBot();
    batch(() => {
      this.session?.closeMenu();
      this.news.value = "";
      this.held.value = false;
    });
  }

  takeOver(): void {
    this.stopBot();
    this.play();
  }

  startBot(): void {
    const { game, setup, seed } = this.timeline.edition;
    const missing = (["moves", "outcome"] as const).filter((member) => !game[member]);
    this.stopBot();
    this.news.value = missing.length > 0 ? `The bot needs the game's ${missing.join(" and ")}, and it has none.` : "";
    if (missing.length > 0) return;
    this.hold();
    const saved = structuredClone(game.save(this.timeline.run().state));
    const cancel = this.bench.startSearch(game, { setup, seed, saved }, (news) => {
      if ("spent" in news) this.bot.value = { is: "searching", spent: news.spent, cancel };
      else if ("win" in news) this.playWin(news.win);
      else this.stopBot(news.failure);
    });
    this.bot.value = { is: "searching", spent: 0, cancel };
  }

  stopBot(news?: string): void {
    const bot = this.bot.peek();
    if (bot?.is === "searching") bot.cancel();
    this.bot.value = undefined;
    if (news) this.news.value = news;
  }

  /** The game up to this tick, as a file that has been read and verified; or none, and `news` says why. */
  replayFile(): { name: string; text: string } | undefined {
    const { rules, timeline } = this;
    const text = this.attempt(() => encodeReplay(this.run.replay()));
    if (text === undefined) return undefined;
    const { replay, diagnostics } = parseReplay(text, rules);
    const verdict = replay && verifyReplay(rules, replay);
    if (!replay || !verdict?.ok) {
      const cause = verdict && !verdict.ok ? verdict.message : diagnostics[0]?.message;
      this.news.value = `No replay was saved, as it would not verify: ${cause}. Run gridcade check on the rules.`;
      return undefined;
    }
    this.news.value = replay.start
      ? `Saved from the edit at tick ${replay.start.tick}. It starts from a stored state, so it is no proof of a win.`
      : "Saved from tick 0.";
    return { name: `${rules.name}-${timeline.tick}.replay.json`, text };
  }

  private playWin(win: BotWin): void {
    this.stopBot();
    if (win.ticks > 0) this.bot.value = { is: "playing", until: this.timeline.tick + win.ticks, plan: commandsOf(win) };
    this.play();
  }

  private runTick(given: readonly object[]): unknown[] {
    if (this.bench.fault.peek() !== undefined) return [];
    const bot = this.bot.peek();
    const commands = (bot?.is === "playing" && bot.plan.next().value) || given;
    const events = this.attempt(() => this.timeline.step(commands));
    // A search is for the moment that it started from.
    if (bot && (bot.is === "searching" || this.timeline.tick >= bot.until)) this.stopBot();
    if (this.defersEnding && this.outcome) this.hold();
    this.changed.soon();
    return events ?? [];
  }

  /** The ticks that ran behind an ending are no part of the game. */
  private backToEnding(): void {
    const tick = this.session?.endedAt();
    if (tick === undefined || tick === this.timeline.tick) return;
    this.timeline.seek(tick);
    this.timeline.history.cut(this.timeline.tick);
  }

  private move(work: () => void): boolean {
    this.stopBot();
    this.news.value = "";
    const done = this.attempt(() => {
      work();
      return true;
    });
    this.session?.moved();
    this.changed.now();
    return done === true;
  }

  private attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }
}
