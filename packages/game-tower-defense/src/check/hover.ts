import type { Span } from "@gridcade/tdl-parser";
import { outlineTdl, RANGES } from "@gridcade/tdl-parser/internal";
import { kindOf, type MonsterKind, NUMBERS } from "../rules/numbers.js";
import { figuresOfWave } from "./wave-figures.js";
import { en, type LevelWords } from "./words/en.js";

/** Plain text about the span. */
export interface Hover extends Span {
  readonly title: string;
  readonly lines: readonly string[];
  readonly monster?: MonsterKind;
}

/** What there is to say of the character at `offset`: a field's name, a segment, a monster or a wave. */
export function hoverAt(text: string, offset: number, words: LevelWords = en): Hover | undefined {
  const { fields, segments, waves } = outlineTdl(text);
  const holds = ({ start, end }: Span): boolean => start <= offset && offset < end;
  const about = ({ start, end }: Span, title: string, ...lines: string[]): Hover => ({ start, end, title, lines });

  const entry = fields.find(({ key }) => holds(key));
  if (entry) {
    const { field, key } = entry;
    const range = field in RANGES ? [RANGES[field as keyof typeof RANGES]] : [];
    return about(key, field, words.fields[field], ...range.map(({ min, max }) => words.range(min, max)));
  }

  const segment = segments.find(holds);
  if (segment) {
    const stepsUpTo = (end: number): number =>
      segments.reduce((steps, other) => (other.end <= end ? steps + other.length : steps), 0);
    const last = stepsUpTo(segment.end);
    const place = words.steps(Math.min(last, last - segment.length + 1), last, stepsUpTo(text.length));
    return about(segment, words.segment(segment.length, words.directions[segment.direction]), place);
  }

  const wave = waves.find(holds);
  if (!wave) return undefined;
  const name = words.wave(waves.indexOf(wave) + 1);
  const figures = words.waveFigures(figuresOfWave(wave.spawns));
  const spawn = wave.spawns.find(holds);
  if (!spawn) return about(wave, name, figures);
  const monster = kindOf(spawn.id);
  const { seconds } = figuresOfWave(wave.spawns.slice(0, wave.spawns.indexOf(spawn) + 1));
  const lines = [words.monster(NUMBERS.monsters[monster]), words.appears(seconds), `${name} · ${figures}`];
  return { ...about(spawn, words.monsters[monster], ...lines), monster };
}
