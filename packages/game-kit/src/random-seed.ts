/** Eight letters and digits. */
export function randomSeed(): string {
  return Math.random().toString(36).slice(2, 10);
}
