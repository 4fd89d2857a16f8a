import { type Fault, haveOneCause } from "./fault.js";
import type { Inquiry } from "./inquiry.js";
import { upTo } from "./script.js";
import { type Watched, watchScript } from "./watch.js";

/** Reports the faults of a play that are new, that show again in a straight run, and that no other fault explains. */
export function reportTickFaults(inquiry: Inquiry, { script, faults }: Pick<Watched, "script" | "faults">): void {
  const { rules } = inquiry;
  for (const fault of faults) {
    // Members that turn NaN together have one cause, whichever of them does so first in another play.
    if (inquiry.isSettled(fault.causes) && fault.code === "nan") inquiry.settle(fault.causes);
    if (!inquiry.mayTry(fault.causes)) continue;
    const isIt = (other: Fault): boolean => haveOneCause(fault, other);
    const blindly = (fault.code === "exception" && fault.member !== "save") || fault.code === "broken-invariant";
    const shrunk = inquiry.shrink(upTo(script, fault.tick), (some) =>
      watchScript(rules, some, { blindly }).faults.find(isIt),
    );
    if (!shrunk) continue;
    const { shown } = shrunk;
    if (shown.code !== "nan" && shown.code !== "not-plain-data") {
      const mended = watchScript(rules, shrunk.script, { mend: true, closely: true });
      if ((mended.wasMended && !mended.faults.some(isIt)) || mended.faults.some((other) => explains(other, shown))) {
        reportTickFaults(inquiry, { script: mended.script, faults: mended.faults.filter((other) => !isIt(other)) });
        continue;
      }
    }
    inquiry.settle(fault.causes);
    inquiry.report(shown, shrunk.script);
  }
}

/** What throws on the first state that breaks the invariant is taken to throw because of it. */
function explains(earlier: Fault, later: Fault): boolean {
  const stateTick = later.member === "step" ? later.tick - 1 : later.tick;
  return earlier.code === "broken-invariant" && later.code === "exception" && earlier.tick === stateTick;
}
