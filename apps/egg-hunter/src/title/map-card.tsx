import { eggHunter, NUMBERS, setupFor } from "@gridcade/game-egg-hunter/rules";
import { createScene, usualZoom } from "@gridcade/game-egg-hunter/view";
import { type CardParts, IconButton, LevelCard, lastingContext, Preview } from "@gridcade/game-kit";
import { createRun } from "@gridcade/render-loop";
import { createView } from "@gridcade/render-loop/canvas";
import type { JSX } from "preact";
import { app, assets } from "../app.js";
import { Icon, Medals } from "../icons.js";
import { atlasesOf } from "../stage.js";
import { words } from "../words/index.js";
import { catalog, defaultMap, type MapEntry, play } from "./catalog.js";

/** The first thing that the player will see. */
async function paint(canvas: HTMLCanvasElement, hash: string): Promise<void> {
  const { name, bytes } = catalog.all.value.find((entry) => entry.hash === hash) ?? {};
  if (!name || !bytes) return;
  try {
    const { state } = createRun(eggHunter, { setup: setupFor([{ name, bytes }]) });
    const easel = Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height });
    // Off the GPU, as its sprites are: WebKit would copy a whole sheet there for each sprite drawn.
    lastingContext(easel);
    const { draw } = createScene({ guides: false, camera: (at, size) => ({ ...at, zoom: 1.15 * usualZoom(size) }) });
    const view = createView({ canvas: easel, atlases: [...assets.atlases, ...atlasesOf(state)], draw });
    await view.ready;
    view.draw(state);
    canvas.getContext("2d")?.drawImage(easel, 0, 0);
  } catch {
    // The picture stays blank, and playing the map says what is wrong with it.
  }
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
  const makeDefault = (): Promise<void> => catalog.choices.change(() => ({ default: entry.id }));
  const show = ({ width, height, meta: { quotas = NUMBERS.quotas } }: NonNullable<MapEntry["level"]>): CardParts => ({
    picture: <Preview of={entry.hash} paint={paint} />,
    result: <Medals quotas={quotas} hatched={hatched} />,
    facts: t.mapFacts(width, height, quotas.at(-1) ?? 0),
    tools: !isDefault && (
      <IconButton glyph="star" label={t.makeDefault(catalog.titleOf(entry))} onClick={makeDefault} />
    ),
  });
  const ribbon = resumes ? app.words().resume : isDefault ? t.defaultMap : undefined;
  return <LevelCard {...{ catalog, entry, show, ribbon }} onPlay={play} broken={<Icon name="emblem-lost" />} />;
}
