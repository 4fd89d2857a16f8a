import { multiplierOf, type State } from "@gridcade/game-invaders/rules";
import type { JSX } from "preact";
import { Icon } from "../../icon.js";
import { words } from "../../words/index.js";

/** Arcade's combo and weapons, under the ship, where the player's eyes are. */
export function Gauges({ session }: { session: { readonly state: State } }): JSX.Element | null {
  const t = words();
  const { arcade, numbers } = session.state;
  if (!arcade || !numbers.arcade) return null;
  const multiplier = multiplierOf(arcade, numbers.arcade);
  const share = arcade.charge / numbers.arcade.combo.step - (multiplier - 1);
  // The second ship starts on the left.
  const armaments = [...arcade.armaments.entries()].reverse();
  return (
    <div class="gauges">
      <span class="combo">
        {t.combo} <b key={multiplier}>×{multiplier}</b>
      </span>
      <span class="charge" style={{ "--share": share }} />
      {armaments.map(([seat, { weapon, power }]) =>
        weapon === "laser" ? null : (
          <span key={seat} class="armament" role="img" aria-label={t.armament(t.weapons[weapon].name, power)}>
            {armaments.length > 1 && <Icon name={seat === 0 ? "ship-0" : "second-ship-0"} />}
            {Array.from({ length: power }, (_, level) => (
              <Icon key={level} name={`bonus-${weapon}`} />
            ))}
          </span>
        ),
      )}
    </div>
  );
}
