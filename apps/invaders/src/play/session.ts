import {
  ACTIONS,
  type Command,
  type GameEvent,
  type Numbers,
  type State,
  toTicks,
} from "@gridcade/game-invaders/rules";
import type { Parts, SavedSession } from "@gridcade/game-kit";
import { effect } from "@preact/signals";
import { keys } from "../keys.js";
import { createPicture } from "../picture.js";
import { type Details, isDaily, startNew, startNewForTwo } from "../saves.js";
import { highScores, recordScore } from "../scores.js";
import { assets } from "../stage.js";
import { followMusic, toggleMusic } from "./music.js";
import { createSecondInput } from "./second-input.js";

const CALLOUT_TICKS = toTicks(3);

type Callout = "wave" | "beam" | "record";

interface OwnParts extends Parts<State, Command, GameEvent> {
  /** What is being announced over the sky. */
  callout(): Callout | undefined;
}

export type Session<Own = OwnParts> = SavedSession<State, Command, Numbers, Details, Own>;

/** The best score of any other game. Those of two ships are not ranked. */
export function scoreToBeat({ details, setup }: Session<unknown>): number {
  if (setup.ships) return 0;
  return highScores.value.find(({ id }) => id !== details.scoreId)?.score ?? 0;
}

/** A game of the day is followed by today's; any other, by one on a new seed. */
export const playAgain = ({ seed, setup }: Session<unknown>): void =>
  setup.ships ? startNewForTwo() : startNew(isDaily(seed));

/** Gives a game its controls, its sound and its place in the high scores. A pointer steers from anywhere on `field`. */
export function connect(session: Session<unknown>, field: HTMLElement): OwnParts {
  const { sound } = assets;
  const picture = createPicture();
  let announced = { callout: "wave" as Callout, tick: session.tick };
  let lastScore = session.state.score;

  // The game's actions are sampled each tick and recorded, while the menu's act at once, even in a pause.
  const input = keys.createInput({ actions: ACTIONS, view: { canvas: field, locate: session.view.locate } });
  const inputs = session.setup.ships ? [input, createSecondInput()] : [input];
  const menu = keys.createInput({
    actions: ["pause", "music", "restart"],
    onPress(action) {
      if (session.outcome) return action === "restart" && playAgain(session);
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
    void (session.setup.ships || recordScore(session.details.scoreId, session.state.score, session.replay()));
  // A page that was closing may have lived to save its game, but not its score.
  if (session.resumed) record();
  else sound.play("start");

  return {
    draw: picture.draw,
    input: inputs,
    callout: () => (session.tick < announced.tick + CALLOUT_TICKS ? announced.callout : undefined),
    onSave: record,
    onEvent(event, state, tick) {
      picture.onEvent?.(event, state, tick);
      const best = scoreToBeat(session);
      if (event.type === "next-wave") announced = { callout: "wave", tick };
      else if (event.type === "caught-beam") announced = { callout: "beam", tick };
      if (best > 0 && lastScore <= best && state.score > best) {
        announced = { callout: "record", tick };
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
