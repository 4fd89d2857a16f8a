import { NUMBERS, setupFor } from "@gridcade/game-egg-hunter/rules";
import { type CardParts, IconButton, LevelCard, Preview } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app } from "../app.js";
import { Icon, Medals } from "../icons.js";
import { bests, scoring } from "../scores.js";
import { words } from "../words/index.js";
import { catalog, defaultMap, type MapEntry, play } from "./catalog.js";
import { paintStart } from "./paint-start.js";

async function paint(canvas: HTMLCanvasElement, hash: string): Promise<void> {
  const { name, bytes } = catalog.all.value.find((entry) => entry.hash === hash) ?? {};
  if (name && bytes) await paintStart(canvas, setupFor([{ name, bytes }]));
}

export function MapCard({
  entry,
  hatched,
  resumes,
}: {
  entry: MapEntry;
  hatched: number;
  resumes?: boolean;
}): JSX.Element {
  const t = words();
  const isDefault = defaultMap.value === entry;
  const best = bests.all.value.get(entry.resultId);
  const makeDefault = (): Promise<void> => catalog.choices.change(() => ({ default: entry.id }));
  const show = ({ width, height, meta: { quotas = NUMBERS.quotas } }: NonNullable<MapEntry["level"]>): CardParts => ({
    picture: <Preview of={entry.hash} paint={paint} />,
    result: <Medals quotas={quotas} hatched={hatched} />,
    facts: `${t.mapFacts(width, height, quotas.at(-1) ?? 0)}${best ? ` · ${t.bestTime(scoring.format(best.score))}` : ""}`,
    tools: !isDefault && (
      <IconButton glyph="star" label={t.makeDefault(catalog.titleOf(entry))} onClick={makeDefault} />
    ),
  });
  const ribbon = resumes ? app.words().resume : isDefault ? t.defaultMap : undefined;
  return <LevelCard {...{ catalog, entry, show, ribbon }} onPlay={play} broken={<Icon name="emblem-lost" />} />;
}
