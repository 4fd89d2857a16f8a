/** One bar, so many times. */
export function bars(count: number, bar: string): string {
  return Array<string>(count).fill(bar).join(" | ");
}

export function rests(count: number, steps = 6): string {
  return bars(count, `-:${steps}`);
}
