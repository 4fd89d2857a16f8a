// The entry of a game's thread: the only place where the code that `--game` names is run.
import { parentPort, workerData } from "node:worker_threads";
import { installTraps } from "@gridcade/playtest";
import type { GameFailure } from "../failure.js";
import type { GameFacts, Request, ThreadData } from "../messages.js";
import { jobFailure, loadingFailure } from "../thrown.js";
import { begin, throwerOf } from "./beat.js";
import { captureOutput } from "./capture-output.js";
import { type Jobs, jobsFor } from "./jobs.js";
import { type GameModule, loadModule, withSecondCopy } from "./load-module.js";
import { send } from "./send.js";

const { file, traps } = workerData as ThreadData;
let failureOf: (error: unknown) => GameFailure = loadingFailure;

function fail(error: unknown): void {
  const { problem, place } = failureOf(error);
  send({ kind: "failure", problem, place });
}

function answer(value: unknown): void {
  // A promise of the game's that has failed is heard of first, and is not blamed on the next job.
  setImmediate(() => {
    begin("waiting");
    send({ kind: "result", value });
  });
}

function serve(module: GameModule): void {
  const jobs = jobsFor(module);
  failureOf = (error) => jobFailure(error, throwerOf(error));
  parentPort?.on("message", ({ job, input }: Request) => {
    begin("working");
    answer(jobs[job as keyof Jobs](input as never));
  });
  const { name, ticksPerSecond } = module.game;
  const has = Object.entries({ ...module.game, ...module }).flatMap(([key, value]) => (value ? key : []));
  answer({ name: String(name), ticksPerSecond, has } satisfies GameFacts);
}

captureOutput();
if (traps) installTraps();
process.on("uncaughtException", fail);
// Until the module has loaded, nothing else keeps this thread alive.
process.once("beforeExit", () => fail(new Error("the module never finishes loading: it awaits what never comes")));
begin("loading");
loadModule(file)
  .then((module) => (traps ? withSecondCopy(file, module) : module))
  .then(serve)
  .catch(fail);
