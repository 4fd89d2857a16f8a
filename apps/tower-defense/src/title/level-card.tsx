import { type CardParts, LevelCard } from "@gridcade/game-kit";
import type { Level } from "@gridcade/tdl-parser";
import type { JSX } from "preact";
import { formatNumber } from "../app.js";
import { Icon, Stars } from "../icons.js";
import { catalog, type LevelEntry, playLevel } from "../levels/catalog.js";
import { words } from "../words/index.js";
import { LevelPreview } from "./level-preview.js";

function Fact({ icon, label, value }: { icon: string; label: string; value: number }): JSX.Element {
  return (
    <span title={label}>
      <Icon name={icon} />
      <span class="spoken">{label}</span> {formatNumber(value)}
    </span>
  );
}

export function Card({ stars, ...card }: { entry: LevelEntry; stars: number; ribbon?: string }): JSX.Element {
  const t = words();
  const show = (level: Level): CardParts => ({
    picture: <LevelPreview level={level} />,
    result: <Stars count={stars} />,
    facts: (
      <>
        <Fact icon="icon-wave" label={t.waves} value={level.waves.length} />
        <Fact icon="icon-heart" label={t.lives} value={level.life} />
        <Fact icon="icon-coin" label={t.gold} value={level.money} />
      </>
    ),
  });
  const broken = <Icon name="icon-broken-shield" />;
  return <LevelCard {...card} catalog={catalog} onPlay={playLevel} show={show} broken={broken} />;
}
