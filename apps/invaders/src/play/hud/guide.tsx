import { Icon, keyLabel } from "@gridcade/app-shell";
import { NUMBERS } from "@gridcade/game-invaders/rules";
import type { JSX } from "preact";
import { bindings } from "../../keys.js";
import { words } from "../../words/index.js";

/** The cards on either side of a wide screen, as on an arcade cabinet: what falls, and the keys. */
export function Guide(): JSX.Element {
  const t = words();
  const things = [
    [["invader-0-0", "invader-1-0", "invader-2-0"], t.invaders, t.points(NUMBERS.invader.points)],
    [["deserter-0"], t.deserter, t.deserterHint(NUMBERS.deserter.points)],
    [["bonus-life"], t.life, t.lifeHint],
    [["bonus-beam"], t.actions.beam, t.beamHint(NUMBERS.beam.stock)],
  ] as const;
  return (
    <>
      <section class="guide things">
        <h2>{t.inTheSky}</h2>
        <ul>
          {things.map(([sprites, name, hint]) => (
            <li key={name}>
              <span>
                {sprites.map((sprite) => (
                  <Icon key={sprite} name={sprite} />
                ))}
              </span>
              <b>{name}</b>
              {hint}
            </li>
          ))}
        </ul>
      </section>
      <section class="guide controls">
        <h2>{t.controls}</h2>
        <KeyLegend />
      </section>
    </>
  );
}

export function KeyLegend(): JSX.Element {
  const t = words();
  const { game, menu } = bindings();
  const legend = [
    [`${keyLabel(game.left)} ${keyLabel(game.right)}`, t.move],
    [keyLabel(game.fire), t.actions.fire],
    [keyLabel(game.beam), t.actions.beam],
    [keyLabel(menu.pause), t.actions.pause],
    [keyLabel(menu.music), t.actions.music],
  ];
  return (
    <ul class="legend">
      {legend.map(([key, action]) => (
        <li key={action}>
          <kbd>{key}</kbd> {action}
        </li>
      ))}
    </ul>
  );
}
