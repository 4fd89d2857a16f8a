import { pilot } from "@gridcade/game-invaders/bot";
import { invaders, type State } from "@gridcade/game-invaders/rules";
import {
  HomeNav,
  MenuButton,
  randomSeed,
  seedOfToday,
  useDemo,
  useGamesInProgress,
  ViewCanvas,
} from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { app } from "../app.js";
import { helpFor } from "../help.js";
import { Icon } from "../icon.js";
import { keys } from "../keys.js";
import { chosenMode, MODES, VARIANTS } from "../modes.js";
import { createPicture } from "../picture.js";
import { Guide, KeyLegend } from "../play/hud/guide.js";
import { rooms } from "../rooms.js";
import { saves, startNew } from "../saves.js";
import { daily, highScores } from "../scores.js";
import { stage } from "../stage.js";
import { words } from "../words/index.js";
import { ScoreTable } from "./score-table.js";
import { TwoShips } from "./two-ships.js";

/** The game of the day is played as this one. */
const DAILY = VARIANTS.arcade.solo;

export function TitleScreen(): JSX.Element {
  const t = { ...app.words(), ...words() };
  const mode = chosenMode.value;
  const variant = VARIANTS[mode].solo;
  const demo = useDemo(
    () => ({
      game: invaders,
      view: stage.scene<State>("title"),
      start: { setup: variant.setup, seed: randomSeed() },
      connect: () => ({ ...createPicture({ silent: true }), input: [pilot] }),
    }),
    mode,
  );
  const menu = useRef<HTMLElement>(null);
  const games = useGamesInProgress(saves);
  const saved = games?.continues(variant);
  const isDailyOn = games?.get(DAILY.slot)?.seed === seedOfToday();
  const [scoresOpen, setScoresOpen] = useState(false);
  const [twoOpen, setTwoOpen] = useState(false);
  useLayoutEffect(() => {
    const first = menu.current?.querySelector<HTMLElement>(":scope > .primary");
    first?.focus();
    // So that a gamepad can choose a mode, and start a game.
    return keys.createInput({
      actions: ["restart", "left", "right"],
      onPress(action) {
        if (action === "restart") first?.click();
        else if (!app.covered.peek()) chosenMode.value = action === "left" ? MODES[0] : MODES[1];
      },
    }).dispose;
  }, [saved, mode]);
  const best = highScores[mode].value[0]?.score;
  return (
    <main class="sky title">
      <div class="field">
        <ViewCanvas view={demo?.view} label={t.field} />
        <Guide mode={mode} />
      </div>
      {saved !== undefined && (
        <section ref={menu} class="interlude">
          <HomeNav keys={keys} home="../" help={helpFor(mode)} />
          <div class="parade">
            {[0, 1, 2].map((look) => (
              <Icon key={look} name={`invader-${look}-0`} />
            ))}
          </div>
          <h1 class="neon">Invaders</h1>
          <rooms.ReturnButtons />
          <fieldset class="modes" aria-label={t.mode}>
            {MODES.map((each) => (
              <button key={each} type="button" aria-pressed={each === mode} onClick={() => (chosenMode.value = each)}>
                {t.modes[each]}
              </button>
            ))}
          </fieldset>
          {saved && <MenuButton glyph="play" label={t.resume} primary onClick={() => app.go(variant.route)} />}
          <MenuButton
            glyph={saved ? "restart" : "play"}
            label={t.start}
            primary={!saved}
            onClick={() => startNew(variant)}
          />
          <daily.Card
            onPlay={() => (isDailyOn ? app.go(DAILY.route) : startNew(DAILY, true))}
            note={isDailyOn ? t.resume : mode !== "arcade" && t.modes.arcade}
          />
          <MenuButton glyph="plus" label={t.twoShips} onClick={() => setTwoOpen(true)} />
          <button type="button" class="button" onClick={() => setScoresOpen(true)}>
            <Icon name="icon-trophy" /> {t.highScores}
          </button>
          {best !== undefined && (
            <p class="rank">
              {t.best} <b>{app.languages.formatNumber(best)}</b>
            </p>
          )}
          <KeyLegend />
          {twoOpen && <TwoShips mode={mode} onClose={() => setTwoOpen(false)} />}
          {scoresOpen && <ScoreTable mode={mode} onClose={() => setScoresOpen(false)} />}
        </section>
      )}
    </main>
  );
}
