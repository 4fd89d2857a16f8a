/** Not `crypto.randomUUID`, which a page served over a home network by plain HTTP does not have. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
