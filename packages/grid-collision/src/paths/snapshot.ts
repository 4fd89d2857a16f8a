/** A copy of a caller's `blocked`, which tells whether what was worked out from it still holds. */
export class Snapshot {
  private readonly blocked: ArrayLike<number>;
  private readonly copy: Uint8Array;
  /** Bytes are compared four at a time; these are empty for any other kind of array. */
  private readonly words: Int32Array;
  private readonly copiedWords: Int32Array;

  constructor(blocked: ArrayLike<number>) {
    this.blocked = blocked;
    this.copy = new Uint8Array(blocked.length);
    this.words = isPacked(blocked)
      ? new Int32Array(blocked.buffer, blocked.byteOffset, blocked.length >> 2)
      : new Int32Array(0);
    this.copiedWords = new Int32Array(this.copy.buffer, 0, this.words.length);
  }

  /** Brings the copy up to date, and says whether it had to. */
  update(): boolean {
    const { blocked, copy, words, copiedWords } = this;
    let changed = differ(words, copiedWords);
    if (changed) copiedWords.set(words);
    for (let cell = 4 * words.length; cell < copy.length; cell++) {
      const closed = blocked[cell] ? 1 : 0;
      if (copy[cell] === closed) continue;
      copy[cell] = closed;
      changed = true;
    }
    return changed;
  }
}

export function isPacked(blocked: ArrayLike<number>): blocked is Uint8Array {
  return blocked instanceof Uint8Array && blocked.byteOffset % 4 === 0;
}

function differ(ours: Int32Array, theirs: Int32Array): boolean {
  let at = ours.length - 1;
  for (; at >= 3; at -= 4) {
    if (ours[at] !== theirs[at] || ours[at - 1] !== theirs[at - 1]) return true;
    if (ours[at - 2] !== theirs[at - 2] || ours[at - 3] !== theirs[at - 3]) return true;
  }
  for (; at >= 0; at--) if (ours[at] !== theirs[at]) return true;
  return false;
}
