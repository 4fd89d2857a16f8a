import {
  assets,
  CardTools,
  Glyph,
  go,
  Icon,
  IconButton,
  levelId,
  Preview,
  problems,
  shellWords,
} from "@gridcade/app-shell";
import { eggHunter, NUMBERS, setupFor } from "@gridcade/game-egg-hunter/rules";
import { createScene } from "@gridcade/game-egg-hunter/view";
import { createRun } from "@gridcade/render-loop";
import { createView } from "@gridcade/render-loop/canvas";
import type { JSX } from "preact";
import { Medals } from "../medals.js";
import { atlasesOf } from "../stage.js";
import { words } from "../words/index.js";
import { allMaps, choices, defaultMap, type MapEntry, refreshCatalog, titleOf } from "./catalog.js";

/** The first thing that the player will see. */
async function paint(canvas: HTMLCanvasElement, hash: string): Promise<void> {
  const { name, bytes } = allMaps.value.find((entry) => entry.hash === hash) ?? {};
  if (!name || !bytes) return;
  try {
    const { state } = createRun(eggHunter, { setup: setupFor([{ name, bytes }]) });
    const easel = Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height });
    const scene = Object.assign(createScene(), { guides: false, zoom: 1.15 });
    const view = createView({ canvas: easel, atlases: [assets.atlas, ...atlasesOf(state)], draw: scene.draw });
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
  resumes: boolean;
}): JSX.Element {
  const t = words();
  const { facts, hash } = entry;
  const title = titleOf(entry);
  const quotas = facts?.meta.quotas ?? NUMBERS.quotas;
  const isDefault = defaultMap.value === entry;
  const open = (): void => {
    if (facts) go("play", hash);
    else problems.value = [entry];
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
            : [<Glyph key="sign" name="warning" />, shellWords().hasErrors]}
        </span>
        {(resumes || isDefault) && <span class="ribbon">{resumes ? t.resume : t.defaultMap}</span>}
      </button>
      <CardTools kind="ehm" file={entry} title={title} opens={facts !== undefined} onChange={refreshCatalog}>
        {facts && !isDefault && (
          <IconButton
            glyph="star"
            label={t.makeDefault(title)}
            onClick={() => choices.change({ default: levelId(entry) })}
          />
        )}
      </CardTools>
    </li>
  );
}
