import { CARDS, CREATURE_KINDS, QUIRKS, SHEPHERD, TARGETS, TRAPPER, verbFor } from "@gridcade/game-dungeon/rules";
import { Dialog } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../icon.js";
import { type Action, keys } from "../keys.js";
import { words } from "../words/index.js";
import { signed } from "../words/names.js";

const LUCKS = { bad: [1, 2], fair: [3, 4], great: [5, 6] } as const;

export function RulesButton(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="die-6" /> {words().howToPlay}
      </button>
      {open && <RulesDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function RulesDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const t = words();
  return (
    <Dialog title={t.howToPlay} class="rules" onClose={onClose}>
      <h3>{t.rules.diceTitle}</h3>
      <p>{t.rules.dice}</p>
      <ul class="row">
        {Object.entries(LUCKS).map(([luck, values]) => (
          <li key={luck} class={luck}>
            {values.map((value) => (
              <Icon key={value} name={`die-${value}`} />
            ))}
            <b>{t.luck[luck as keyof typeof LUCKS]}</b>
          </li>
        ))}
      </ul>
      <h3>{t.seats[SHEPHERD].name}</h3>
      <p>
        {t.seats[SHEPHERD].goal} {t.rules.shepherd}
      </p>
      <VerbTable />
      <Glossary entries={QUIRKS.map((quirk) => ({ icon: `quirk-${quirk}`, ...t.quirks[quirk] }))} />
      <h3>{t.seats[TRAPPER].name}</h3>
      <p>
        {t.seats[TRAPPER].goal} {t.rules.trapper}
      </p>
      <Glossary entries={CARDS.map((card) => ({ icon: `card-${card}`, ...t.cards[card] }))} />
      <h3>{t.rules.keysTitle}</h3>
      <ul class="legend">
        <li>
          <kbd>1</kbd>–<kbd>8</kbd> {t.rules.digits}
        </li>
        {(Object.keys(keys.defaults) as Action[]).map((action) => (
          <li key={action}>
            <kbd>{keys.label(action)}</kbd> {t.actions[action]}
          </li>
        ))}
      </ul>
    </Dialog>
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
