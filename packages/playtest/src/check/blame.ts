import { copy } from "./copy.js";
import { compare } from "./differences.js";
import type { Inquiry } from "./inquiry.js";
import { isWithin, type Path, pathText, patternOf, setAt } from "./path.js";
import type { Branch, Rules } from "./rules.js";
import type { Commands, Script } from "./script.js";
import { type Difference, type Disturbance, traceOf } from "./trace.js";

/** A member of the live state that a disturbance changed. */
export interface Suspect {
  readonly path: Path;
  readonly tick: number;
}

const MOST_SUSPECTS = 24;

/** After each disturbance, takes back its changes to the members that `shouldUndo` picks, from an undisturbed run. */
export function undoing(
  rules: Rules,
  script: Script,
  disturb: Disturbance,
  shouldUndo: (pattern: string, suspect: Suspect) => boolean,
): Disturbance {
  let straight: Branch | undefined;
  return (given, isSampled) => {
    const { tick } = given;
    if (straight) rules.step(straight, script.ticks[tick - 1] as Commands);
    else straight = rules.start(script.seed);
    const earlier = new Set<string>();
    compare(straight.state, given.state, rules, (path) => {
      earlier.add(pathText(path));
      return false;
    });
    const branch = disturb(given, isSampled);
    compare(straight.state, branch.state, rules, (at, expected) => {
      const path = [...at];
      rules.values += 10;
      if (!earlier.has(pathText(path)) && shouldUndo(patternOf(path), { path, tick }))
        setAt(branch.state, path, copy(expected, rules));
      return false;
    });
    return branch;
  };
}

/**
 * The member through which a disturbance changes the game: with all else put right, the game still goes wrong. A cache
 * or a scratch buffer differs too, but does no harm. Nothing, if the game goes wrong even with every member put right.
 */
export function blame(
  { rules, comparer, spoiled }: Inquiry,
  script: Script,
  disturbance: (script: Script) => Disturbance,
): Suspect | undefined {
  const trace = traceOf(rules, script);
  const run = (shouldUndo: Parameters<typeof undoing>[3]): Difference | undefined =>
    comparer.replay(script, trace, undoing(rules, script, disturbance(script), shouldUndo));
  const suspects = new Map<string, Suspect>();
  const isUnexplained = run((pattern, suspect) => {
    if (isWithin(pattern, comparer.unsteady)) return false;
    if (!isWithin(pattern, spoiled) && suspects.get(pattern)?.tick !== suspect.tick) suspects.set(pattern, suspect);
    return true;
  });
  if (isUnexplained) return undefined;
  // One at a time they are put right for good, until the game goes right. Either of two may be enough to spoil it.
  const undone = new Set(spoiled);
  for (const [pattern, suspect] of [...suspects].slice(0, MOST_SUSPECTS)) {
    undone.add(pattern);
    if (!run((other) => isWithin(other, undone))) return suspect;
  }
  return undefined;
}
