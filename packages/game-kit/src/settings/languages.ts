import { computed, type ReadonlySignal } from "@preact/signals";

export interface Languages<Tag extends string = string> {
  /** The first stands in for any that is missing. */
  readonly tags: readonly [Tag, ...Tag[]];
  /** The player's choice, or else the browser's, among `tags`. */
  readonly current: ReadonlySignal<Tag>;
  /** Gives the words of the current language; a component that calls it is drawn again when that changes. */
  translator<Words>(byLanguage: Readonly<Record<Tag, Words>>): () => Words;
  formatNumber(value: number): string;
}

/** `pt-BR` is served by `pt-BR`, failing that by `pt`, and failing that by `pt-PT`. */
function nearest<Tag extends string>(wanted: string, tags: readonly Tag[]): Tag | undefined {
  const baseOf = (tag: string): string | undefined => tag.toLowerCase().split("-")[0];
  return (
    tags.find((tag) => tag.toLowerCase() === wanted.toLowerCase()) ??
    tags.find((tag) => tag.toLowerCase() === baseOf(wanted)) ??
    tags.find((tag) => baseOf(tag) === baseOf(wanted))
  );
}

/** @example const words = createLanguages(["en", "de"]).translator({ en: { play: "Play" }, de: { play: "Spielen" } }); */
export function createLanguages<const Tag extends string>(
  tags: readonly [Tag, ...Tag[]],
  chosen: () => string | undefined = () => undefined,
): Languages<Tag> {
  const current = computed(() => {
    const wanted = [chosen() ?? [], globalThis.navigator?.languages ?? []].flat();
    return wanted.flatMap((tag) => nearest(tag, tags) ?? [])[0] ?? tags[0];
  });
  return {
    tags,
    current,
    translator: (byLanguage) => () => byLanguage[current.value] ?? byLanguage[tags[0]],
    formatNumber: (value) => value.toLocaleString(current.value, { maximumFractionDigits: 2 }),
  };
}

/** As its speakers write it: "Français". */
export function nameOfLanguage(tag: string): string {
  const name = new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

/** Minutes and seconds, as in 3:07. */
export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
