import { Loading, MenuButton, randomSeed, seedOfToday, WaysOut } from "@gridcade/game-kit";
import { DIFFICULTIES, type Difficulty } from "@gridcade/game-tower-defense/generate";
import { setupFor } from "@gridcade/game-tower-defense/rules";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { app } from "../app.js";
import { PlayScreen } from "../play/play-screen.js";
import type { Scenario } from "../play/scenario.js";
import { words } from "../words/index.js";
import { difficultyOfDay } from "./difficulty.js";
import type { Reply, Request } from "./worker.js";

/** All days share one slot, and all random levels another, so that games that were left do not pile up. */
export const SLOTS = { day: "daily", chance: "random" } as const;

interface GeneratedProps extends Request, Pick<Scenario, "resultId"> {
  readonly source: Extract<Scenario["source"], { from: keyof typeof SLOTS }>;
}

/** Has a worker make a level, and then plays it. It has no spells, so that it is the same for every player. */
function Generated({ seed, difficulty, resultId, source }: GeneratedProps): JSX.Element {
  const t = words();
  const [reply, setReply] = useState<Reply | "failed">(0);
  const [tries, setTries] = useState(1);
  useEffect(() => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      setReply(data);
      if (typeof data !== "number") worker.terminate();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      setReply("failed");
    };
    setReply(0);
    worker.postMessage({ seed, difficulty } satisfies Request);
    return () => worker.terminate();
  }, [tries]);
  if (typeof reply === "number") {
    return (
      <Loading label={t.makingLevel} fraction={reply}>
        <WaysOut leaveLabel={t.levels} />
      </Loading>
    );
  }
  if (reply === "failed") {
    return (
      <main class="failure">
        <p role="alert">
          {t.levelNotMade} {app.words().checkConnection}
        </p>
        <MenuButton glyph="restart" label={app.words().reload} primary onClick={() => setTries(tries + 1)} />
        <WaysOut leaveLabel={t.levels} />
      </main>
    );
  }
  const { level, names } = reply;
  const scenario: Scenario = {
    title: `${names[app.languages.current.value]} · ${source.from === "day" ? t.levelOfDay : t.difficulties[difficulty]}`,
    fileName: `level-${seed}`,
    slot: SLOTS[source.from],
    resultId,
    seed,
    musicPath: level.musicPath,
    setup: () => setupFor(level),
    source,
  };
  return <PlayScreen scenario={scenario} />;
}

export function DailyScreen(): JSX.Element {
  // A game that is on at midnight goes on.
  const [seed] = useState(seedOfToday);
  return <Generated seed={seed} difficulty={difficultyOfDay(seed)} resultId={seed} source={{ from: "day" }} />;
}

export function playRandom(difficulty: Difficulty): void {
  app.go("random", `${difficulty}-${randomSeed()}`);
}

/** A random level's id is its difficulty and its seed, as in `3-1234`. */
export function readRandomId(id = ""): Request | undefined {
  const [, digit, seed] = /^(\d)-([\w-]{1,40})$/.exec(id) ?? [];
  const difficulty = DIFFICULTIES.find((known) => known === Number(digit));
  return difficulty && seed ? { seed, difficulty } : undefined;
}

export function RandomScreen({ seed, difficulty }: Request): JSX.Element {
  const id = `${difficulty}-${seed}`;
  const another = (): void => playRandom(difficulty);
  return <Generated key={id} seed={seed} difficulty={difficulty} resultId={id} source={{ from: "chance", another }} />;
}
