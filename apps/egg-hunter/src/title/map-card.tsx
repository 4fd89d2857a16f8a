import { eggHunter, NUMBERS, setupFor } from "@gridcade/game-egg-hunter/rules";
import { createScene, usualZoom } from "@gridcade/game-egg-hunter/view";
import { CardTools, Glyph, IconButton, Preview } from "@gridcade/game-kit";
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
    const { draw } = createScene({ guides: false, camera: (at, size) => ({ ...at, zoom: 1.15 * usualZoom(size) }) });
    const view = createView({ canvas: easel, atlases: [assets.atlas, ...atlasesOf(state)], draw });
    await view.ready;
    view.draw(state);
    canvas.getContext("2d")?.drawImage(easel, 0, 0);
  } catch {
    // The picture stays blank, and playing the map says what is wrong with it.
  }
}

export function MapCard(props: { entry: MapEntry; hatched: number; resumes: boolean }): JSX.Element {
  const { entry, hatched, resumes } = props;
  const t = words();
  const { level: facts, hash } = entry;
  const title = catalog.titleOf(entry);
  const quotas = facts?.meta.quotas ?? NUMBERS.quotas;
  const isDefault = defaultMap.value === entry;
  const open = (): void => {
    if (facts) play(entry);
    else app.problems.value = [entry];
  };
  return (
    <li class="level-card">
      <button type="button" class="level-open" onClick={open}>
        {facts ? (
          <Preview of={hash} paint={paint} />
        ) : (
          <span class="preview broken">
            <Icon name="emblem-lost" />
          </span>
        )}
        <span class="level-name">
          <b>{title}</b>
          {facts && <Medals quotas={quotas} hatched={hatched} />}
        </span>
        <span class={`level-facts ${facts ? "" : "faulty"}`}>
          {facts
            ? t.mapFacts(facts.width, facts.height, quotas.at(-1) ?? 0)
            : [<Glyph key="sign" name="warning" />, app.words().hasErrors]}
        </span>
        {(resumes || isDefault) && <span class="ribbon">{resumes ? app.words().resume : t.defaultMap}</span>}
      </button>
      <CardTools catalog={catalog} entry={entry}>
        {facts && !isDefault && (
          <IconButton
            glyph="star"
            label={t.makeDefault(title)}
            onClick={() => catalog.choices.change(() => ({ default: entry.id }))}
          />
        )}
      </CardTools>
    </li>
  );
}
