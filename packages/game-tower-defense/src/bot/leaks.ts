/** Each leak weighs this much more than its health, so that fewer leaks are better than weaker ones. */
const PER_LEAK = 8;
/** The share of their weight that counts for leaks which the lives can pay for. */
const FORGIVEN_SHARE = 0.1;

/** The monsters that got through, as a measure of how far a defence is from holding. */
export interface Leaks {
  count: number;
  /** The weights of the heaviest, lightest first: as many as there are lives to lose. */
  readonly forgiven: number[];
  /** Mostly the least damage that would have saved the game. It never falls. */
  shortfall: number;
}

export function addLeak(leaks: Leaks, health: number, livesToLose: number): void {
  const { forgiven } = leaks;
  const weight = health + PER_LEAK;
  let low = 0;
  for (let high = forgiven.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((forgiven[middle] as number) <= weight) low = middle + 1;
    else high = middle;
  }
  forgiven.splice(low, 0, weight);
  leaks.count++;
  leaks.shortfall += weight * FORGIVEN_SHARE;
  if (forgiven.length > livesToLose) leaks.shortfall += forgiven.shift() as number;
}
