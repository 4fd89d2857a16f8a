/** What a trapped function depends on: chance, the time, or how an engine rounds. */
export type TrapKind = "chance" | "clock" | "rounding";

export interface Trap {
  /** Such as `Math.sin`. */
  readonly name: string;
  readonly kind: TrapKind;
  /** What the rules call in its place. A stack is cut here. */
  readonly entry: (...args: never[]) => unknown;
}

/** Answers for a trap: with a fraction for chance, milliseconds for a clock, or a result in place of the `real` one. */
export type TrapListener = (trap: Trap, real: number) => number;

/** The language lets engines approximate these. `sqrt`, `fround` and the functions that round to whole are exact. */
const INEXACT =
  "sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log1p log2 log10 pow cbrt hypot";

type Native = (this: unknown, ...args: unknown[]) => unknown;
/** What a trap returns while the rules run. `ask` reports the call to the listener. */
type Answer = (ask: (real?: number) => number, args: unknown[], native: Native) => unknown;

let listener: TrapListener | undefined;
const entries = new WeakSet<object>();

/** While there is no listener, every trap does what the function that it stands for does. Gives the one before. */
export function listenToTraps(next: TrapListener | undefined): TrapListener | undefined {
  const before = listener;
  listener = next;
  return before;
}

/**
 * Call it before a game's module loads, so that `check` also sees functions that the module keeps, as in
 * `const { sin, random } = Math`. The traps stay, and change nothing but while `check` runs the rules.
 */
export function installTraps(): void {
  setTraps();
}

/** Sets those that are not set yet, and gives a function that takes those away again. */
export function setTraps(): () => void {
  const { performance, crypto } = globalThis;
  const removals = [
    ...INEXACT.split(" ").map((key) => trap(Math, "Math", key, "rounding", inexact)),
    trap(Math, "Math", "random", "chance", (ask) => ask()),
    trap(crypto, "crypto", "getRandomValues", "chance", randomValues),
    trap(crypto, "crypto", "randomUUID", "chance", randomUuid),
    trap(performance, "performance", "now", "clock", (ask) => ask()),
    trap(Date, "Date", "now", "clock", (ask) => Math.floor(ask())),
    trapDate(),
  ];
  return () => {
    for (const remove of removals) remove?.();
  };
}

function replace(owner: object, key: string, value: object): () => void {
  const before = Object.getOwnPropertyDescriptor(owner, key);
  entries.add(value);
  Reflect.defineProperty(owner, key, { value, writable: true, configurable: true });
  return () => (before ? Reflect.defineProperty(owner, key, before) : Reflect.deleteProperty(owner, key));
}

function trap(owner: object, label: string, key: string, kind: TrapKind, answer: Answer): (() => void) | undefined {
  const native: Native | undefined = owner && Reflect.get(owner, key);
  if (!native || entries.has(native)) return undefined;
  const self: Trap = { name: `${label}.${key}`, kind, entry };
  const ask = (real = 0): number => (listener as TrapListener)(self, real);
  function entry(...args: unknown[]): unknown {
    return listener ? answer(ask, args, native as Native) : native?.apply(owner, args);
  }
  return replace(owner, key, entry);
}

function trapDate(): (() => void) | undefined {
  if (entries.has(Date)) return undefined;
  const now = (entry: Trap["entry"], listen: TrapListener): number =>
    listen({ name: "new Date", kind: "clock", entry }, 0);
  function construct(native: DateConstructor, args: unknown[], target: object): object {
    const given = listener && args.length === 0 ? [now(construct, listener)] : args;
    return Reflect.construct(native, given, target as DateConstructor);
  }
  function apply(Native: DateConstructor): string {
    return listener ? String(new Native(now(apply, listener))) : Native();
  }
  return replace(globalThis, "Date", new Proxy(Date, { construct, apply }));
}

const inexact: Answer = (ask, args, native) => {
  const real = native(...args) as number;
  // Engines agree on results such as pow(2, 8), cos(0) and pow(2, -1), in which there is nothing to round.
  return (Number.isSafeInteger(real * 1024) && Math.abs(real) < 2 ** 32) || !Number.isFinite(real) ? real : ask(real);
};

const randomValues: Answer = (ask, [array]) => {
  const { buffer, byteOffset, byteLength } = array as Uint8Array;
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  for (let at = 0; at < bytes.length; at++) bytes[at] = ask() * 256;
  return array;
};

const randomUuid: Answer = (ask) => {
  let uuid = "";
  for (const sign of "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx")
    uuid += sign === "x" ? Math.floor(ask() * 16).toString(16) : sign;
  return uuid;
};
