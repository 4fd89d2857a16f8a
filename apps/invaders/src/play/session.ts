import {
  ACTIONS,
  type Command,
  type GameEvent,
  invaders,
  type Numbers,
  type State,
  toTicks,
  type Weapon,
} from "@gridcade/game-invaders/rules";
import { createGhost, dayOf, type Parts, type SavedSession, type Shared } from "@gridcade/game-kit";
import { effect } from "@preact/signals";
import { keys } from "../keys.js";
import { chosenMode, modeOf, variantOf } from "../modes.js";
import { createPicture } from "../picture.js";
import { type Details, startNew } from "../saves.js";
import { daily, highScores, recordScore } from "../scores.js";
import { assets } from "../stage.js";
import { followMusic, toggleMusic } from "./music.js";
import { createSecondInput } from "./second-input.js";

const CALLOUT_TICKS = toTicks(3);

type Callout = "wave" | "beam" | "record" | "overtaken" | Weapon;

interface OwnParts extends Parts<State, Command, GameEvent> {
  /** What is being announced over the sky. */
  callout(): Callout | undefined;
  /** The link that the game came from. */
  readonly shared?: Shared<Command, Numbers>;
  /** The rival's game on this tick, or at its end. */
  ghost(): State | undefined;
  /** The best score of any other game in its table; 0 for a game that is not ranked. */
  best(): number;
  /** A link's game is followed by the same, a game of the day by today's, and any other by one on a new seed. */
  playAgain(): void;
}

export type Session<Own = OwnParts> = SavedSession<State, Command, Numbers, Details, Own>;

/** Gives a game its controls, its sound and its place in the high scores. A pointer steers from anywhere on `field`. */
export function connect(session: Session<unknown>, field: HTMLElement, shared?: Shared<Command, Numbers>): OwnParts {
  const { sound } = assets;
  const { setup, seed, details } = session;
  const mode = modeOf(setup);
  // A link's numbers and seed are a stranger's choice.
  const isRanked = !shared && !setup.ships;
  const ghost = shared?.rival && createGhost(invaders, shared.rival.replay);
  const picture = createPicture({
    ghost: () => (ghost && session.tick <= ghost.ticks ? ghost.at(session.tick) : undefined),
  });
  const best = (): number =>
    isRanked ? (highScores[mode].value.find(({ id }) => id !== details.scoreId)?.score ?? 0) : 0;
  const isDaily = isRanked && mode === "arcade" && dayOf(seed) !== undefined;
  const playAgain = (): void => (shared ? session.restart() : startNew(variantOf(setup), isDaily));
  if (!shared) chosenMode.value = mode;
  let announced = { callout: "wave" as Callout, tick: session.tick };
  let lastScore = session.state.score;

  // The game's actions are sampled each tick and recorded, while the menu's act at once, even in a pause.
  const input = keys.createInput({ actions: ACTIONS, view: { canvas: field, locate: session.view.locate } });
  const inputs = setup.ships ? [input, createSecondInput()] : [input];
  const menu = keys.createInput({
    actions: ["pause", "music", "restart"],
    onPress(action) {
      if (session.outcome) return action === "restart" && playAgain();
      if (action === "music") toggleMusic();
      return action === "pause" && (session.paused ? session.resume() : session.pause());
    },
  });

  const stopMusic = followMusic(() => (session.outcome ? undefined : session.state));
  let wasPaused = session.paused;
  const stopChimes = effect(() => {
    if (session.paused !== wasPaused) sound.play(wasPaused ? "resume" : "pause");
    wasPaused = session.paused;
  });

  const record = (): void =>
    void (isRanked && recordScore(mode, details.scoreId, session.state.score, session.replay()));
  // A page that was closing may have lived to save its game, but not its score.
  if (session.resumed) record();
  else sound.play("start");

  return {
    draw: picture.draw,
    input: inputs,
    callout: () => (session.tick < announced.tick + CALLOUT_TICKS ? announced.callout : undefined),
    shared,
    ghost: () => ghost?.at(session.tick),
    best,
    playAgain,
    onSave: record,
    onEnd: () => void (isDaily && daily.record(session)),
    onEvent(event, state, tick) {
      picture.onEvent?.(event, state, tick);
      const toBeat = shared?.rival?.score ?? best();
      if (event.type === "next-wave") announced = { callout: "wave", tick };
      else if (event.type === "caught-beam") announced = { callout: "beam", tick };
      else if (event.type === "armed") announced = { callout: event.weapon, tick };
      if (toBeat > 0 && lastScore <= toBeat && state.score > toBeat) {
        announced = { callout: shared ? "overtaken" : "record", tick };
        sound.play("record");
        record();
      }
      lastScore = state.score;
    },
    dispose() {
      for (const stop of [stopMusic, stopChimes, menu.dispose, ...inputs.map(({ dispose }) => dispose)]) stop();
    },
  };
}
