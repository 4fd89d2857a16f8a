import type { Game, RunOptions, Seed, View } from "@gridcade/render-loop";
import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { App } from "../app/app.js";
import { randomSeed } from "../random-seed.js";
import { devHooks } from "./dev-hooks.js";
import type { ViewMaker } from "./picture.js";
import { autosavesOf, newSaveId, type Save, type Saves } from "./saves.js";
import { type Parts, runSession, type Session, type SessionOptions } from "./session.js";

/** Of the games that were set aside in one slot. */
const EARLIER_KEPT = 5;

interface Saving<Command, Setup, Details> {
  readonly saves: Saves<Command, Setup, Details>;
  readonly slot: string;
  /** Tells it from the session before a restart: use it as a `key`. */
  readonly id: string;
  /** As `newGame` gave them, or as they were saved. */
  readonly details: Details;
  /** It goes on from a save. It then starts paused. */
  readonly resumed: boolean;
  /** The slot's games that are set aside, and can still be continued. */
  readonly earlier: readonly Save<Details>[];
  /** Starts a new game. This one is set aside, with an Undo. */
  restart(): void;
  /** Keeps this moment under a name, in place of any save that has it. */
  saveAs(name: string): Promise<void>;
}

export type SavedSession<
  State,
  Command,
  Setup,
  Details = undefined,
  Own = unknown,
  Made extends View<State> = View<State>,
> = Session<State, Command, Setup, Own, Made> & Saving<Command, Setup, Details>;

export interface NewGame<Setup, Details> {
  readonly setup?: Setup;
  /** A random one by default. */
  readonly seed?: Seed;
  readonly details?: Details;
}

export interface SlotOptions<State, Command, Setup, Event, Details, Own, Made extends View<State>> {
  readonly game: Game<State, Command, Setup, Event>;
  readonly view: ViewMaker<NoInfer<State>, Made>;
  readonly saves: Saves<NoInfer<Command>, NoInfer<Setup>, Details>;
  /** `"game"` by default. */
  readonly slot?: string;
  /** The level's. With another than its save has, a new game starts, and the old one is offered. */
  readonly fingerprint?: string;
  /** None if there is nothing to start, as for a level that is gone: the app then goes to its first screen. */
  newGame?(): NewGame<NoInfer<Setup>, NoInfer<Details>> | undefined;
  /** Called once for each game, before its first tick. */
  connect(
    session: SavedSession<NoInfer<State>, NoInfer<Command>, NoInfer<Setup>, NoInfer<Details>, unknown, Made>,
  ): Own;
  /** A new game could not start, as on a level that is damaged. By default, the error page is shown. */
  onFailure?(error: Error): void;
  /** False to set the slot's game aside for a new one, as when a link names another seed. */
  continues?(save: Save<NoInfer<Details>>): boolean;
  readonly countIn?: SessionOptions<NoInfer<State>, never, never, never, never, never>["countIn"];
  /** Until this is first true, a new game is not saved. */
  hasBegun?(state: NoInfer<State>): boolean;
  /** The details to save now, such as a score for a list to show. */
  detailsOf?(state: NoInfer<State>, details: NoInfer<Details>): NoInfer<Details>;
  /** A game that has ended is opened on its ending, until a new one is asked for. */
  readonly keepsEnding?: boolean;
  /** With `devTools()`: whenever it changes, `game` and the setup of `newGame` are swapped into the game that is on. */
  readonly revision?: unknown;
}

export interface OpenSlot<Played, Options = never> {
  /** None while it is being read. */
  readonly session: ReadonlySignal<Played | undefined>;
  /** With `devTools()`: goes on from the same moment under these options. */
  revise(options: Options): void;
  close(): void;
}

type SlotApp = Pick<App, "covered" | "replaying" | "failure" | "words" | "notify" | "ask" | "replace">;

/** Goes on with a slot's game, or starts one, and saves it as it goes. In a component, call `useSession`. */
export function openSlot<
  State,
  Command,
  Setup,
  Event,
  Details,
  Own extends Parts<State, Command, Event>,
  Made extends View<State>,
>(
  app: SlotApp,
  given: SlotOptions<State, Command, Setup, Event, Details, Own, Made>,
): OpenSlot<SavedSession<State, Command, Setup, Details, Own, Made>, typeof given> {
  type Played = SavedSession<State, Command, Setup, Details, Own, Made>;
  let options = given;
  const { saves, slot = "game" } = options;
  /** Swaps the latest options into the game that is on. */
  let swap: (() => void) | undefined;
  const current = signal<Played | undefined>(undefined);
  /** Ends with the game that is on, or with the reading of the next. */
  let turn = new AbortController();

  function endTurn(): AbortSignal {
    current.peek()?.close();
    current.value = undefined;
    swap = undefined;
    turn.abort();
    turn = new AbortController();
    return turn.signal;
  }

  /** `chosen` is a save, or `"new"`; without it, whatever the slot holds. */
  async function open(chosen?: Save<Details> | "new"): Promise<void> {
    const ended = endTurn();
    const known = autosavesOf(await saves.list(), slot);
    const [latest] = known;
    const unfinished = latest && !latest.over ? latest : undefined;
    const { fingerprint } = options;
    const differs = !chosen && fingerprint !== undefined && fingerprint !== latest?.fingerprint;
    // In development, the game goes on in the level as it now is.
    const changed = differs && latest?.fingerprint !== undefined && !devHooks;
    const hasGame = unfinished ?? (options.keepsEnding && latest && latest.tick > 0 ? latest : undefined);
    const own = hasGame && !changed && (options.continues?.(hasGame) ?? true) ? hasGame : undefined;
    const from = chosen === "new" ? undefined : (chosen ?? own);

    let [start, details]: [RunOptions<Command, Setup> | undefined, Details | undefined] = [undefined, from?.details];
    try {
      if (from) start = await saves.read(from);
      if (ended.aborted) return;
      if (!from) {
        const made = options.newGame ? options.newGame() : {};
        if (!made) return app.replace();
        [start, details] = [{ setup: made.setup, seed: made.seed ?? randomSeed() }, made.details];
      }
      const mayBeEdited = differs || (!chosen && options.revision !== undefined);
      const level = devHooks && from && mayBeEdited ? options.newGame?.() : undefined;
      details = level?.details ?? details;
      const takesOver = latest !== undefined && from?.id !== latest.id && !changed;
      current.value = play(
        { start: start as RunOptions<Command, Setup>, details: details as Details, from, known, takesOver, level },
        ended,
      );
    } catch (error) {
      if (ended.aborted) return;
      if (from) return refuse(error as Error, chosen !== undefined, ended);
      if (options.onFailure) options.onFailure(error as Error);
      else app.failure.value = error as Error;
      return;
    }
    if (!unfinished || from?.id === unfinished.id) return;
    const t = app.words();
    const [text, label] = changed ? [t.levelChanged, t.continueOld] : [t.gameReplaced, t.undo];
    ended.addEventListener("abort", app.notify(text, { label, run: () => saves.load(unfinished) }));
  }

  /** No game runs meanwhile, so none takes its place. */
  async function refuse({ message: cause }: Error, wasChosen: boolean, ended: AbortSignal): Promise<void> {
    const t = app.words();
    const answers = { keep: t.keepSave, ...(!wasChosen && { restart: t.restart }) };
    const answer = await app.ask({ title: t.saveRefused, text: t.saveKept, cause, answers }, ended);
    if (ended.aborted) return;
    if (answer === "restart") await open("new");
    else if (wasChosen) await open();
    else app.replace();
  }

  interface Outset {
    readonly start: RunOptions<Command, Setup>;
    readonly details: Details;
    readonly from?: Save<Details>;
    /** The slot's autosaves. */
    readonly known: readonly Save<Details>[];
    /** It is not the slot's game, and must be saved at once to become that. */
    readonly takesOver: boolean;
    /** In development: the level, if it was edited since the save. */
    readonly level?: NewGame<Setup, Details>;
  }

  function play({ start, details, from, known, takesOver, level }: Outset, ended: AbortSignal): Played {
    const dev = devHooks?.follow({ game: options.game, start, slot, level });
    let { fingerprint } = options;
    const id = newSaveId();
    let generation = (known[0]?.generation ?? 0) + 1;
    const earlier = known.filter((save) => save.id !== from?.id && !save.over).slice(0, EARLIER_KEPT);
    let replaced = known.filter((save) => !earlier.includes(save));
    let begun = from !== undefined;

    function write(save: Pick<Save, "id" | "name">, inPlaceOf: readonly Save<Details>[]): Promise<boolean> {
      const { state, outcome, setup, seed } = session;
      const snapshot = session.snapshot();
      const over = save.name === undefined && (!begun || outcome !== undefined);
      const isKept = !over || (begun && options.keepsEnding);
      const summary = { slot, generation, at: Date.now(), tick: isKept ? snapshot.tick : 0, over, fingerprint, seed };
      const saved = { ...save, ...summary, details: options.detailsOf?.(state, details) ?? details };
      return saves.write(saved, isKept ? { setup, snapshot } : undefined, inPlaceOf);
    }

    function autosave(always = false): void {
      untracked(() => {
        begun ||= session.tick > 0 && (options.hasBegun?.(session.state) ?? true);
        if (!begun && !always) return;
        // Until a write is stored, what it replaces is still there for the next one to remove.
        write({ id }, replaced).then((stored) => {
          if (stored) replaced = [];
        });
      });
    }

    const otherSaves = async (): Promise<Save<Details>[]> =>
      autosavesOf(await saves.list(), slot).filter((save) => save.id !== id);

    /** Another tab has opened this slot since, and played; or has played on from the save that this game began with. */
    let asking = false;
    async function checkOtherTabs(): Promise<void> {
      const others = await otherSaves();
      const movedOn = replaced.filter((was) =>
        others.some((now) => now.id === was.id && (now.tick !== was.tick || now.over !== was.over)),
      );
      replaced = replaced.filter((save) => !movedOn.includes(save));
      const [newer] = others;
      const isBehind = newer && (newer.generation >= generation || movedOn.length > 0);
      if (!isBehind || asking || ended.aborted || session.outcome) return;
      asking = true;
      // Whatever is saved before there is an answer goes among the earlier games.
      generation = newer.generation - 1;
      const t = app.words();
      const answers = { there: t.continueThere, here: t.continueHere };
      const answer = await app.ask({ title: t.playedElsewhere, text: t.playedElsewhereAbout, answers }, ended);
      if (ended.aborted) return;
      if (answer === undefined) return app.replace();
      const [rival = newer] = await otherSaves();
      if (ended.aborted) return;
      generation = rival.generation + (answer === "here" ? 1 : -1);
      autosave(answer === "here");
      await open();
    }

    const saving: Saving<Command, Setup, Details> = {
      saves,
      slot,
      id,
      details,
      resumed: from !== undefined,
      earlier,
      restart: () => saves.startNew(slot),
      async saveAs(name) {
        const same = (await saves.list()).filter((save) => save.name === name);
        await write({ id: newSaveId(), name }, same);
      },
    };
    let session!: Played;
    function connect(made: Session<State, Command, Setup, unknown, Made>): Own {
      session = Object.assign(made, saving) as Played;
      if (from && !dev) session.pause();
      return options.connect(session);
    }
    const { game, view, countIn } = options;
    runSession(app, { game, view, countIn, start, onSave: autosave, connect }, dev);
    if (from) dev?.hold();
    swap = () => {
      if (dev?.edit(options.game, (options.newGame?.() ?? session).setup as Setup)) fingerprint = options.fingerprint;
    };
    if (takesOver) autosave(true);
    ended.addEventListener("abort", saves.onChange(checkOtherTabs));
    // A tab that was frozen has heard nothing.
    ended.addEventListener(
      "abort",
      effect(() => void (session.paused || checkOtherTabs())),
    );
    return session;
  }

  let opened = false;
  const stopListening = saves.request.subscribe((request) => {
    const mine = request?.slot === slot ? request : undefined;
    if (mine) saves.request.value = undefined;
    if (mine || !opened) untracked(() => open(mine && (mine.save ?? "new")));
    opened = true;
  });
  return {
    session: current,
    revise(next) {
      if (next.slot !== options.slot) return;
      options = next;
      // With no game on, the rules before these may have refused the save.
      if (swap) swap();
      else void open();
    },
    close() {
      stopListening();
      endTurn();
    },
  };
}
