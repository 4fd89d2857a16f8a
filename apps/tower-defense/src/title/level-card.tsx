import { type CardParts, LevelCard } from "@gridcade/game-kit";
import type { Level } from "@gridcade/tdl-parser";
import type { JSX } from "preact";
import { inMode, type Mode } from "../campaign.js";
import { Fact, Icon, Stars } from "../icons.js";
import { catalog, type LevelEntry, playLevel } from "../levels/catalog.js";
import { starsOn } from "../levels/level-scenario.js";
import { bestWaves } from "../scores.js";
import { words } from "../words/index.js";
import { LevelPreview } from "./level-preview.js";

export function Card({ mode, ...card }: { entry: LevelEntry; mode: Mode; ribbon?: string }): JSX.Element {
  const t = words();
  const best = bestWaves.all.value.get(inMode(card.entry.resultId, mode))?.score;
  const show = (level: Level): CardParts => ({
    picture: <LevelPreview level={level} />,
    result: mode === "endless" ? undefined : <Stars count={starsOn(card.entry, mode)} />,
    facts: (
      <>
        {mode === "endless" ? (
          <span class="best-wave">
            <Icon name="icon-wave" /> {best ? t.bestWave(best) : t.noBestWave}
          </span>
        ) : (
          <Fact icon="icon-wave" label={t.waves} value={level.waves.length + (mode === "hard" ? 1 : 0)} />
        )}
        <Fact icon="icon-heart" label={t.lives} value={level.life} />
        <Fact icon="icon-coin" label={t.gold} value={level.money} />
      </>
    ),
  });
  const broken = <Icon name="icon-broken-shield" />;
  return (
    <LevelCard {...card} catalog={catalog} onPlay={(entry) => playLevel(entry, mode)} show={show} broken={broken} />
  );
}
