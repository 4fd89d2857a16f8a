import type { Source, State } from "@gridcade/game-tower-defense/rules";
import type { JSX } from "preact";
import { formatNumber } from "../../app.js";
import { Icon } from "../../icons.js";
import { words } from "../../words/index.js";

/** What each kind of tower dealt, those that were sold included, and the best of those that stand. */
export function DamageTable({ state: { tally, towers } }: { state: State }): JSX.Element | null {
  const t = words();
  const rows = (Object.entries(tally?.sources ?? {}) as [Source, number][])
    .filter(([, dealt]) => dealt > 0)
    .sort(([, a], [, b]) => b - a);
  const [top] = rows;
  if (!top) return null;
  return (
    <table class="damage-table">
      <caption>{t.damageByTower}</caption>
      <tbody>
        {rows.map(([source, dealt]) => {
          const each = towers.filter(({ kind }) => kind === source).map(({ id }) => tally?.towers[id] ?? 0);
          return (
            <tr key={source}>
              <th scope="row">
                <Icon name={source === "meteor" ? "icon-meteor" : `tower-${source}-0`} />
                {source === "meteor" ? t.rewards.meteor.name : t.towers[source]}
                {each.length > 1 && ` ×${each.length}`}
              </th>
              <td class="bar" style={{ "--share": dealt / top[1] }}>
                {each.length > 1 && t.bestTower(formatNumber(Math.round(Math.max(...each))))}
              </td>
              <td>{formatNumber(Math.round(dealt))}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
