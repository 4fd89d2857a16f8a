import { createRun, encodeReplay, type Game, hashState, parseReplay, verifyReplay } from "@gridcade/render-loop";
import { ensureFinite } from "../finite.js";
import { ensure, ensureEqual } from "./checks.js";
import { drawUnseen } from "./null-surface.js";
import type { SoakRun } from "./soak-plan.js";

/** In simulated seconds. */
const DRAW_EVERY = 15;
const LOAD_EVERY = 30;
const TWIN_LASTS = 2;

export interface PlayOptions {
  readonly seed: string;
  readonly mostTicks: number;
  /** Records the game, and runs its replay again at the end. */
  readonly replayed: boolean;
  afterTick(): void;
}

/** Plays one game under all the checks. @throws Error that names the game, the tick and what broke. */
export function playRun<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
  { name, setup, begin }: SoakRun<State, Command, Setup, Event>,
  { seed, mostTicks, replayed, afterTick }: PlayOptions,
): void {
  const run = createRun(game, { setup, seed, record: replayed });
  const { state } = run;
  const driver = begin(state);
  const second = game.ticksPerSecond;
  const hashOf = (one: State): string => hashState(game.save(one));
  /** Loaded from a save, it is given the same commands for a while and must end up the same. */
  let twin: State | undefined;

  function load(): State {
    const saved = structuredClone(game.save(state));
    ensureFinite(saved, "state");
    const loaded = game.load(saved, state);
    ensureEqual(hashOf(loaded), hashOf(state), "the hash after a save and a load");
    driver.compareScratch?.(loaded);
    return loaded;
  }

  try {
    for (let tick = 1; tick <= mostTicks && !driver.isOver(); tick++) {
      const commands = driver.commands(tick - 1);
      driver.follow(run.step(commands));
      if (twin) game.step(twin, commands, () => {});
      if (tick % second === 0) driver.audit();
      // Two frames running, as effects are born on one and move on the next.
      if (tick % (DRAW_EVERY * second) < 2) drawUnseen(driver.draw, tick / second);
      const sinceLoad = tick % (LOAD_EVERY * second);
      if (sinceLoad === 0) twin = load();
      else if (twin && sinceLoad === TWIN_LASTS * second) {
        ensureEqual(hashOf(twin), hashOf(state), "the hash of a game that went on from a save");
        twin = undefined;
      }
      afterTick();
    }
    driver.audit();
    drawUnseen(driver.draw, run.tick / second);
    load();
    if (!replayed) return;
    const { replay, diagnostics } = parseReplay(encodeReplay(run.replay()), game);
    ensure(replay, `its replay can be read: ${diagnostics[0]?.message}`);
    ensure(verifyReplay(game, replay).ok, "its replay verifies");
  } catch (cause) {
    throw new Error(`${name}, seed ${seed}, tick ${run.tick}: ${(cause as Error).message}`, { cause });
  }
}
