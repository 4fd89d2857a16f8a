/** A bad network, to develop against. */
export interface Conditions {
  /** Milliseconds added each way. */
  readonly delay?: number;
  /** The share of messages that are lost, from 0 to 1. */
  readonly loss?: number;
}

/** TCP's shortest wait before it sends a packet again. */
const RESEND_MS = 200;

/** @throws RangeError for conditions that no link could have. */
export function checkConditions({ delay = 0, loss = 0 }: Conditions): Required<Conditions> {
  if (!(delay >= 0 && delay <= 2000)) throw new RangeError(`delay must be from 0 to 2000 ms; got ${delay}`);
  if (!(loss >= 0 && loss <= 1)) throw new RangeError(`loss must be from 0 to 1; got ${loss}`);
  return { delay, loss };
}

/** One direction of a link. As on any WebSocket, a lost message is sent again, and all the later ones wait behind it. */
export class BadLink {
  private readonly waiting: { readonly due: number; readonly deliver: () => void }[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly conditions: () => Required<Conditions>) {}

  pass(deliver: () => void): void {
    const { delay, loss } = this.conditions();
    const wait = delay + (loss > 0 && Math.random() < loss ? RESEND_MS + 2 * delay : 0);
    if (wait === 0 && this.waiting.length === 0) deliver();
    else if (this.waiting.push({ due: Date.now() + wait, deliver }) === 1) this.wait();
  }

  /** Forgets what is on its way. */
  clear(): void {
    clearTimeout(this.timer);
    this.waiting.length = 0;
  }

  private wait(): void {
    clearTimeout(this.timer);
    const [next] = this.waiting;
    if (!next) return;
    this.timer = setTimeout(() => {
      while (this.waiting[0] && this.waiting[0].due <= Date.now()) this.waiting.shift()?.deliver();
      this.wait();
    }, next.due - Date.now());
  }
}
