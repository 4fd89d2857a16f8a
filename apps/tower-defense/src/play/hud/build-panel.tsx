import { figuresOf, NEW_TOWER, TOWER_KINDS } from "@gridcade/game-tower-defense/rules";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { formatNumber } from "../../app.js";
import { Icon, Price } from "../../icons.js";
import { keys } from "../../keys.js";
import { words } from "../../words/index.js";
import type { Play } from "../controls.js";

export function BuildPanel({ session, selection }: Play): JSX.Element {
  const t = words();
  const { gold, world, towers } = session.state;
  const byMouse = useRef(false);
  const placing = selection.placing.value;
  const described = selection.eyedTower.value ?? placing;
  const figures = described && figuresOf(world.numbers, described, NEW_TOWER);
  const busy = selection.tower !== undefined || selection.onTree;

  return (
    <section class={`build-panel ${busy ? "aside" : ""}`} aria-label={t.towersHeading}>
      <div class={`tower-cards ${towers.length === 0 && !placing ? "beckoning" : ""}`}>
        {TOWER_KINDS.map((kind) => (
          <button
            key={kind}
            type="button"
            class={`button tower-card ${world.numbers.towers[kind].price > gold ? "dear" : ""}`}
            aria-pressed={placing === kind}
            onPointerDown={(event) => (byMouse.current = event.pointerType === "mouse")}
            onPointerEnter={(event) => (selection.eyedTower.value = event.pointerType === "mouse" ? kind : undefined)}
            onPointerLeave={() => (selection.eyedTower.value = undefined)}
            onClick={(event) => selection.pickTower(kind, { precise: byMouse.current && event.detail > 0 })}
          >
            <Icon name={`tower-${kind}-0`} class="portrait" />
            <span>{t.towers[kind]}</span>
            <Price gold={world.numbers.towers[kind].price} />
            <kbd>{keys.label(kind)}</kbd>
          </button>
        ))}
      </div>
      {!busy && (
        <div class="tower-blurb">
          {described && figures ? (
            <div>
              <p>{t.blurbs[described]}</p>
              <ul class="figures">
                {(["damage", "rate", "range"] as const).map((track) => (
                  <li key={track} title={t.tracks[track]}>
                    <Icon name={`icon-${track}`} />
                    <span class="spoken">{t.tracks[track]} </span>
                    {formatNumber(figures[track])}
                  </li>
                ))}
              </ul>
            </div>
          ) : (
            <p>{selection.onFreeGrass ? t.pickTower : t.pickEither}</p>
          )}
          {placing && selection.onFreeGrass && (
            <button
              type="button"
              class="button primary build"
              aria-disabled={world.numbers.towers[placing].price > gold}
              onClick={() => selection.confirm()}
            >
              {t.build} <Price gold={world.numbers.towers[placing].price} /> <kbd>{keys.label("confirm")}</kbd>
            </button>
          )}
        </div>
      )}
    </section>
  );
}
