const SPACE = /[ \t\u200b\u3000]+$/;
/** Hyphens, dashes, and the punctuation that Chinese and Japanese put no space after. */
const BREAK_AFTER = /[^\s][-–—]$|[、。，．！？：；）」』】》〉]$/;
const OPENS = /^[（「『【《〈]/;

let words: Intl.Segmenter | undefined;
let letters: Intl.Segmenter | undefined;

/** The pieces between which a line may break. Each keeps its punctuation, and the spaces after it. */
function piecesOf(paragraph: string): string[] {
  words ??= new Intl.Segmenter(undefined, { granularity: "word" });
  const pieces: string[] = [];
  let afterWord = false;
  for (const { segment, isWordLike = false } of words.segment(paragraph)) {
    const last = pieces.at(-1) ?? "";
    const end = last.slice(-2);
    const breaks = SPACE.test(end)
      ? !SPACE.test(segment)
      : isWordLike
        ? afterWord || BREAK_AFTER.test(end)
        : OPENS.test(segment);
    if (breaks || !last) pieces.push(segment);
    else pieces[pieces.length - 1] += segment;
    afterWord = isWordLike;
  }
  return pieces;
}

function wrapParagraph(paragraph: string, fits: (line: string) => boolean): string[] {
  letters ??= new Intl.Segmenter();
  const lines: string[] = [];
  let line = "";
  // Spaces at the end of a line take no room.
  const bare = (text: string): string => text.replace(SPACE, "");
  const add = (part: string): void => {
    if (bare(part) && bare(line) && !fits(bare(line + part))) {
      lines.push(bare(line));
      line = "";
    }
    line += part;
  };
  for (const piece of piecesOf(paragraph)) {
    if (fits(bare(bare(line) ? piece : line + piece))) add(piece);
    else for (const { segment } of letters.segment(piece)) add(segment);
  }
  return [...lines, bare(line)];
}

/**
 * Breaks a text at each "\n", and then between words until each line fits. A word that is longer than a line is broken
 * between its letters.
 */
export function wrapText(text: string, fits: (line: string) => boolean): string[] {
  return text.split(/\r\n?|\n/).flatMap((paragraph) => (fits(paragraph) ? paragraph : wrapParagraph(paragraph, fits)));
}
