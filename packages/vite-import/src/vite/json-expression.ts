/**
 * Source that gives this data, and that a bundler drops where it is unused. An engine reads JSON sooner than a literal,
 * in which a key `__proto__` would also be lost.
 */
export function jsonExpression(data: unknown): string {
  return `/* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(data))})`;
}
