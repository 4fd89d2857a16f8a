export function repeat(times: number, bars: string): string[] {
  return Array.from({ length: times }, () => bars);
}
