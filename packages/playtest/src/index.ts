export { assertSound } from "./check/assert-sound.js";
export { CHECK_BUDGET, type CheckOptions, type CheckResult, check } from "./check/check.js";
export { FINDING_CODES, type FindingCode } from "./check/codes.js";
export type { Finding } from "./check/finding.js";
export { installTraps } from "./check/traps.js";
export { type Playtest, type PlaytestOptions, playtest } from "./playtest.js";
export type { Rating } from "./rating.js";
export type { Attempt, Progress, Search, SearchTask, Verdict } from "./search.js";
