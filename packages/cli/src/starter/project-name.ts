export interface ProjectName {
  /** For npm, and for the game's `name`. */
  readonly slug: string;
  /** Letters, digits and spaces alone, so that it needs no escape in code or in HTML. */
  readonly title: string;
}

/** What the templates are called. */
export const PLACEHOLDER: ProjectName = { slug: "my-game", title: "My game" };

/** Names that npm refuses, or would refuse the project's own dependencies under. */
const TAKEN = ["excalibur", "preact", "typescript", "vite", "vitest"];

export function nameAfter(folder: string): ProjectName {
  const words = folder.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const plain = words.join(" ").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const slug = (plain.match(/[a-z0-9]+/g) ?? []).join("-").slice(0, 60) || PLACEHOLDER.slug;
  const [first = "", ...rest] = words.join(" ");
  return {
    slug: TAKEN.includes(slug) ? `${slug}-game` : slug,
    title: first.toUpperCase() + rest.join("") || PLACEHOLDER.title,
  };
}
