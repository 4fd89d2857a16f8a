import type { JSX } from "preact";
import { app } from "../../app.js";
import { essentialsOf } from "../../help.js";
import { Icon } from "../../icon.js";
import { keys } from "../../keys.js";
import type { Mode } from "../../modes.js";
import { words } from "../../words/index.js";

/** The cards on either side of a wide screen, as on an arcade cabinet: what falls, and the keys. */
export function Guide({ mode, forTwo = false }: { mode: Mode; forTwo?: boolean }): JSX.Element {
  const t = words();
  return (
    <>
      <section class="guide things">
        <h2>{t.inTheSky}</h2>
        <ul>
          {essentialsOf(mode).map(([sprites, name, hint]) => (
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
        <h2>{app.words().controls}</h2>
        <KeyLegend />
        {forTwo && <ShipKeys seat={1} />}
      </section>
    </>
  );
}

export function KeyLegend(): JSX.Element {
  const t = words();
  const legend = [
    [`${keys.label("left")} ${keys.label("right")}`, t.move],
    ...(["fire", "beam", "pause", "music"] as const).map((action) => [keys.label(action), t.actions[action]]),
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

const KEYS_OF_SHIP = [
  ["left", "right", "fire", "beam"],
  ["left2", "right2", "fire2", "beam2"],
] as const;

export function ShipKeys({ seat }: { seat: 0 | 1 }): JSX.Element {
  const t = words();
  const [left, right, fire, beam] = KEYS_OF_SHIP[seat].map(keys.label);
  return (
    <ul class="legend ship-keys">
      <li>
        <Icon name={seat === 0 ? "ship-0" : "second-ship-0"} /> <b>{t.ship(seat + 1)}</b>
      </li>
      <li>
        <kbd>{`${left} ${right}`}</kbd> {t.move}
      </li>
      <li>
        <kbd>{fire}</kbd> {t.actions.fire}
      </li>
      <li>
        <kbd>{beam}</kbd> {t.actions.beam}
      </li>
    </ul>
  );
}
