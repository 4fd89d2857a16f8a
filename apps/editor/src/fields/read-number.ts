type Language = "en" | "fr";

export interface NumberRule {
  readonly min: number;
  readonly max: number;
  /** Without it, the number is whole. */
  readonly decimal?: boolean;
}

const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const SPACED = /^[1-9]\d{0,2}( \d{3})+([.,]\d*)?$/;
/** A thousand and more to one reader, and a little over one to another. */
const TWOFOLD = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** The number that was typed, or why it is refused. A point or a comma is decimal, unless it may mark thousands. */
export function readNumber(
  typed: string,
  { min, max, decimal }: NumberRule,
  language: Language,
): number | "ambiguous" | "not-allowed" {
  // Also makes plain the no-break spaces of a pasted number, and full-width digits.
  let text = typed.normalize("NFKC").trim();
  if (SPACED.test(text)) text = text.replaceAll(" ", "");
  else if (TWOFOLD.test(text)) {
    const marksThousands = language === "en" && text.includes(",");
    if (marksThousands === Boolean(decimal)) return "ambiguous";
    if (marksThousands) text = text.replace(",", "");
  }
  text = text.replace(",", ".");
  const value = PLAIN.test(text) ? Number(text) : Number.NaN;
  // `|| 0` is for -0.
  return value >= min && value <= max && (decimal || Number.isInteger(value)) ? value || 0 : "not-allowed";
}

/** In full, and so that `readNumber` gives it back. */
export function writeNumber(value: number, language: Language): string {
  return language === "fr" ? String(value).replace(".", ",") : String(value);
}
