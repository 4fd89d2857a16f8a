import {
  CARDS,
  CREATURE_KINDS,
  QUIRKS,
  RELICS,
  SHEPHERD,
  TARGETS,
  TRAPPER,
  verbFor,
} from "@gridcade/game-dungeon/rules";
import type { Help } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { Icon } from "../icon.js";
import { words } from "../words/index.js";
import { signed } from "../words/names.js";

const LUCKS = { bad: [1, 2], fair: [3, 4], great: [5, 6] } as const;

export function help(): Help {
  const t = words();
  const point = (icon: string, title: string, text: string) => ({ icon: <Icon name={icon} />, title, text });
  return {
    goal: t.help.goal,
    points: [
      point("die-6", t.help.diceTitle, t.help.dice),
      point("luck-great", t.help.oddsTitle, t.help.odds),
      point("icon-shepherd", t.seats[SHEPHERD].name, t.help.shepherd),
      point("icon-trapper", t.seats[TRAPPER].name, t.help.trapper),
    ],
    touch: t.help.touch,
    more: <Reference />,
  };
}

function Reference(): JSX.Element {
  const t = words();
  return (
    <div class="reference">
      <ul class="row">
        {Object.entries(LUCKS).map(([luck, values]) => (
          <li key={luck} class={luck}>
            <Icon name={`luck-${luck}`} /> <b>{t.luck[luck as keyof typeof LUCKS]}</b> {values.join(", ")}
          </li>
        ))}
      </ul>
      <h3>{t.help.relicsTitle}</h3>
      <Glossary entries={RELICS.map((relic) => ({ icon: `relic-${relic}`, ...t.relics[relic] }))} />
      <h3>{t.help.creaturesTitle}</h3>
      <VerbTable />
      <Glossary entries={QUIRKS.map((quirk) => ({ icon: `quirk-${quirk}`, ...t.quirks[quirk] }))} />
      <h3>{t.trappersHand}</h3>
      <Glossary
        entries={[
          ...CARDS.map((card) => ({ icon: `card-${card}`, ...t.cards[card] })),
          { icon: "icon-knock", ...t.knock },
        ]}
      />
    </div>
  );
}

function VerbTable(): JSX.Element {
  const t = words();
  return (
    <table class="verbs">
      <thead>
        <tr>
          <td />
          {CREATURE_KINDS.map((kind) => (
            <th key={kind} scope="col">
              <Icon name={`portrait-${kind}`} /> {t.kinds[kind].name}
            </th>
          ))}
        </tr>
      </thead>
      {TARGETS.map((target) => (
        <tbody key={target}>
          <tr>
            <th scope="row">
              <Icon name={`icon-${target}`} /> {t.targets[target].name}
            </th>
            {CREATURE_KINDS.map((kind) => {
              const { name, knack = 0 } = verbFor(kind, target);
              return (
                <td key={kind}>
                  {t.verbs[name]} <b>{signed(knack)}</b>
                </td>
              );
            })}
          </tr>
          <tr>
            <td colSpan={4} class="note">
              {t.targets[target].about}
            </td>
          </tr>
        </tbody>
      ))}
    </table>
  );
}

function Glossary({ entries }: { entries: { icon: string; name: string; about: string }[] }): JSX.Element {
  return (
    <ul class="glossary">
      {entries.map(({ icon, name, about }) => (
        <li key={icon}>
          <Icon name={icon} />
          <p>
            <b>{name}</b> {about}
          </p>
        </li>
      ))}
    </ul>
  );
}
