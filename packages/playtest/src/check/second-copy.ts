import type { AnyGame } from "../game.js";
import { dependsOnOutside } from "./determinism.js";
import type { Inquiry } from "./inquiry.js";
import { Rules } from "./rules.js";
import type { Script } from "./script.js";
import { type Difference, traceOf } from "./trace.js";

/**
 * Plays scripts on a second copy of the game's module, which has played nothing yet. No two runs of one copy can show
 * what its module drew as it loaded, or a cache that gives the same stale answer every time.
 */
export function checkSecondCopy(inquiry: Inquiry, secondCopy: AnyGame, scripts: readonly Script[]): void {
  const { rules, comparer } = inquiry;
  if (dependsOnOutside(inquiry)) return;
  const second = new Rules(secondCopy, rules.setup);
  const probe = (script: Script): Difference | undefined => comparer.replay(script, traceOf(second, script));
  for (const script of scripts) {
    const shrunk = inquiry.shrink(script, probe);
    if (!shrunk) continue;
    const { tick, member, text } = shrunk.shown;
    const message = `the rules are not deterministic: when their module is loaded again, at tick ${tick} ${text}`;
    const hint = "look for chance or a clock at the top of a module, or for a cache whose key leaves something out";
    inquiry.report(
      { code: "not-deterministic", tick, member, message, hint, causes: [], symptomOf: ["not-deterministic"] },
      shrunk.script,
    );
    return;
  }
}
