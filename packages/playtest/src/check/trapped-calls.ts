import type { Fault } from "./fault.js";
import type { Inquiry } from "./inquiry.js";
import type { Rules, TrappedCall } from "./rules.js";
import { type Script, upTo } from "./script.js";
import type { Probe } from "./shrink.js";
import { type Difference, type Trace, traceOf } from "./trace.js";
import { WAYS_TO_TAMPER } from "./trap-answers.js";
import { type Watched, watchScript } from "./watch.js";

/** A play in which the rules called a trap. */
export type Trapping = Pick<Watched, "script" | "trapped">;

interface Judged {
  readonly call: TrappedCall;
  readonly script: Script;
  /** Where other answers change the game; "unknown" if the call is never made again, so its result was kept. */
  readonly effect?: Difference | "unknown";
}

const HINTS = {
  chance: "draw from a seeded stream that is kept in the state, such as one of @gridcade/random",
  clock: "count ticks in the state",
  rounding: "use sin, cos and atan2 from @gridcade/render-loop; for the rest, + - * / and Math.sqrt, or a table",
};

/**
 * Reports each trap that was called: as an error if other answers change the game, or if the rules themselves round
 * inexactly, and otherwise as a warning. It comes after all else, as a module's cache may keep a false answer.
 */
export function reportTrappedCalls(inquiry: Inquiry, plays: readonly Trapping[], allowance: number): void {
  const names = new Set(plays.flatMap(({ trapped }) => [...trapped.keys()]));
  const groups = new Map<string, Judged[]>();
  for (const name of names) {
    const own = plays.filter(({ trapped }) => trapped.has(name));
    const judged = judge(inquiry, name, own, inquiry.spent + allowance / names.size);
    const { kind, member, tick } = judged.call;
    // A sine and a cosine that the same play first reaches on the same tick are one fault.
    const place = JSON.stringify([kind, member, tick, !judged.effect, upTo(judged.script, tick).ticks]);
    groups.set(place, [...(groups.get(place) ?? []), judged]);
  }
  for (const group of groups.values()) inquiry.report(faultOf(group), (group[0] as Judged).script);
}

function judge(inquiry: Inquiry, name: string, plays: readonly Trapping[], limit: number): Judged {
  const { rules } = inquiry;
  const callIn: Probe<TrappedCall> = (script) => watchScript(rules, script).trapped.get(name);
  const first = plays[0] as Trapping;
  const firstCall = first.trapped.get(name) as TrappedCall;
  if (!callIn(first.script)) return { call: firstCall, script: upTo(first.script, firstCall.tick), effect: "unknown" };
  // The last plays are those that went deepest.
  for (const { script, trapped } of [first, ...plays.slice(1).reverse()]) {
    const trace = traceOf(rules, script);
    for (let way = 0; way < WAYS_TO_TAMPER; way++) {
      const effectOn = (some: Script, usual: Trace = traceOf(rules, some)): Difference | undefined =>
        tampered(rules, name, way, () => inquiry.comparer.replay(some, usual));
      if (!effectOn(script, trace)) continue;
      const shrunk = inquiry.shrink(script, effectOn);
      if (!shrunk || !inquiry.isRepeatable(shrunk.script, effectOn)) continue;
      const call = callIn(shrunk.script) ?? (trapped.get(name) as TrappedCall);
      return { call, script: shrunk.script, effect: shrunk.shown };
    }
    if (inquiry.spent > limit) break;
  }
  const shrunk = inquiry.shrink(first.script, callIn);
  return { call: shrunk?.shown ?? firstCall, script: shrunk?.script ?? first.script };
}

function tampered(rules: Rules, name: string, way: number, run: () => Difference | undefined): Difference | undefined {
  rules.tampering = { name, way };
  const difference = run();
  rules.tampering = undefined;
  // Neither is any part of a replay.
  return difference?.member === "moves" || difference?.member === "invariant" ? undefined : difference;
}

function faultOf(group: readonly Judged[]): Fault {
  const { call, effect } = group[0] as Judged;
  const { kind, source } = call;
  const names = group.map((judged) => judged.call.name).join(" and ");
  const calls = `${call.member} calls ${names} at tick ${call.tick}`;
  const code = kind === "rounding" ? "inexact-math" : "not-deterministic";
  const why = kind === "rounding" ? "which engines may round differently" : "which is not deterministic";
  const common = { code, tick: call.tick, member: call.member, hint: HINTS[kind], source, causes: [] } as const;
  if (!effect) {
    // A last bit decides a comparison so seldom that no play need show it, and one replay in thousands then fails.
    const severity = kind === "rounding" && ["init", "step", "outcome"].includes(call.member) ? undefined : "warning";
    return { ...common, severity, message: `${calls}, ${why}; it was not seen to reach the saved state` };
  }
  if (effect === "unknown") return { ...common, message: `${calls}, ${why}, and keeps the result outside the state` };
  const { tick, member } = effect;
  return { ...common, tick, member, message: `${calls}, ${why}, and ${member} depends on it at tick ${tick}` };
}
