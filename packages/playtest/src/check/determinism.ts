import { asking, otherGames } from "./disturbances.js";
import type { Inquiry } from "./inquiry.js";
import { QUERIES } from "./rules.js";
import { type Script, upTo } from "./script.js";
import { type Difference, type Disturbance, differenceOfThrows, type Trace } from "./trace.js";
import type { Watched } from "./watch.js";

/** One for the whole game, as nothing tells two variables outside the state apart. */
const OUTSIDE = ["outside the state"];

export function dependsOnOutside(inquiry: Inquiry): boolean {
  return inquiry.isSettled(OUTSIDE);
}

/** Compares the first run of a play, in which the game was asked everything, with a second, in which it was not. */
export function checkSecondRun(inquiry: Inquiry, first: Watched, second: Trace): void {
  const { comparer } = inquiry;
  const { script } = first;
  const differ = (differing?: Set<string>): Difference | undefined =>
    comparer.traces(first.trace, second, differing) ??
    (first.wasMended || second.thrown?.member === "save"
      ? undefined
      : differenceOfThrows(first.trace.thrown, second.thrown));
  if (!differ()) return;
  const when = "when the same play is run again";
  checkRuns(inquiry, script, second, when, () => undefined);
  if (!differ()) return;
  checkQueries(inquiry, script, second);
  if (inquiry.has("impure-query")) return;
  // It happened once and no more, as when a module remembers what it has seen. So it cannot be cut down.
  const differing = new Set<string>();
  const difference = differ(differing);
  if (difference && !dependsOnOutside(inquiry)) reportOutside(inquiry, upTo(script, difference.tick), difference, when);
  for (const pattern of differing) comparer.unsteady.add(pattern);
}

/** Finds a module's variable that `init` resets, and that two runs in a row therefore agree on. */
export function checkOtherGames(inquiry: Inquiry, script: Script, trace: Trace): void {
  const when = "when another game is played in the same process";
  checkRuns(inquiry, script, trace, when, (some) => otherGames(inquiry.rules, some));
}

function checkRuns(
  inquiry: Inquiry,
  script: Script,
  trace: Trace,
  when: string,
  disturbance: (script: Script) => Disturbance | undefined,
): void {
  const { comparer } = inquiry;
  const differing = new Set<string>();
  const difference = comparer.replay(script, trace, disturbance(script), differing);
  if (!difference) return;
  if (!dependsOnOutside(inquiry)) {
    const probe = inquiry.probeOf(disturbance);
    // Two runs may agree by luck.
    const shrunk = inquiry.shrink(script, (some) => probe(some) ?? probe(some));
    reportOutside(inquiry, shrunk?.script ?? upTo(script, difference.tick), shrunk?.shown ?? difference, when);
  }
  for (const pattern of differing.add(difference.member)) comparer.unsteady.add(pattern);
}

function reportOutside(inquiry: Inquiry, script: Script, { tick, member, text }: Difference, when: string): void {
  const message = `the rules are not deterministic: ${when}, at tick ${tick} ${text}`;
  const hint = "look for a module's counter, cache or object that the rules change, and move it into the state";
  inquiry.report({ code: "not-deterministic", tick, member, message, hint, causes: OUTSIDE }, script);
}

function checkQueries(inquiry: Inquiry, script: Script, trace: Trace): void {
  const { rules, comparer } = inquiry;
  for (const query of QUERIES) {
    const causes = [`impure ${query}`];
    if (!rules.game[query] || inquiry.isSettled(causes)) continue;
    const difference = comparer.replay(script, trace, asking(rules, query));
    if (!difference || !inquiry.mayTry(causes)) continue;
    const probe = inquiry.probeOf(() => asking(rules, query));
    const shrunk = inquiry.shrink(upTo(script, difference.tick), probe);
    if (!shrunk || !inquiry.isRepeatable(shrunk.script, probe)) continue;
    const { tick, member, text } = shrunk.shown;
    const message = `${query} changes the state: once it has been called, at tick ${tick} ${text}`;
    const hint = `only step may change the state; ${query} can work on a copy of ${member}`;
    inquiry.report({ code: "impure-query", tick, member: query, message, hint, causes }, shrunk.script);
  }
}
