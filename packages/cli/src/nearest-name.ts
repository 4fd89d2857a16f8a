function pairsOf(name: string): Set<string> {
  return new Set(Array.from(`${name}$`.toLowerCase(), (letter, at) => `${name[at - 1] ?? "^"}${letter}`.toLowerCase()));
}

/** The name that shares most of its pairs of letters with what was typed, if any shares half. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const pairs = pairsOf(typed.slice(0, 60));
  const scored = names.map((name) => {
    const own = [...pairsOf(name)];
    return { name, score: (2 * own.filter((pair) => pairs.has(pair)).length) / (own.length + pairs.size) };
  });
  return scored.sort((a, b) => b.score - a.score).find(({ score }) => score >= 0.5)?.name;
}
