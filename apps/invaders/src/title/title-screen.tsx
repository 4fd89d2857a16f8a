import { pilot } from "@gridcade/game-invaders/bot";
import { invaders, NUMBERS, type State } from "@gridcade/game-invaders/rules";
import { Glyph, HomeNav, MenuButton, randomSeed, useDemo, useGamesInProgress, ViewCanvas } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { app } from "../app.js";
import { Icon } from "../icon.js";
import { keys } from "../keys.js";
import { createPicture } from "../picture.js";
import { Guide, KeyLegend } from "../play/hud/guide.js";
import { rooms } from "../rooms.js";
import { SLOT, saves, startNew } from "../saves.js";
import { highScores } from "../scores.js";
import { stage } from "../stage.js";
import { words } from "../words/index.js";
import { ScoreTable } from "./score-table.js";
import { TwoShips } from "./two-ships.js";

export function TitleScreen(): JSX.Element {
  const t = { ...app.words(), ...words() };
  const demo = useDemo(() => ({
    game: invaders,
    view: stage.scene<State>("title"),
    start: { setup: NUMBERS, seed: randomSeed() },
    connect: () => ({ ...createPicture({ silent: true }), input: [pilot] }),
  }));
  const menu = useRef<HTMLElement>(null);
  const saved = useGamesInProgress(saves)?.continues({ slot: SLOT });
  const [scoresOpen, setScoresOpen] = useState(false);
  const [twoOpen, setTwoOpen] = useState(false);
  useLayoutEffect(() => {
    const first = menu.current?.querySelector<HTMLElement>(":scope > .primary");
    first?.focus();
    // So that a gamepad can start a game.
    return keys.createInput({ actions: ["restart"], onPress: () => first?.click() }).dispose;
  }, [saved]);
  const best = highScores.value[0]?.score;
  return (
    <main class="sky title">
      <div class="field">
        <ViewCanvas view={demo?.view} label={t.field} />
        <Guide />
      </div>
      {saved !== undefined && (
        <section ref={menu} class="interlude">
          <HomeNav keys={keys} home="../" />
          <div class="parade">
            {[0, 1, 2].map((look) => (
              <Icon key={look} name={`invader-${look}-0`} />
            ))}
          </div>
          <h1 class="neon">Invaders</h1>
          <rooms.ReturnButtons />
          {saved && <MenuButton glyph="play" label={t.resume} primary onClick={() => app.go("play")} />}
          <MenuButton
            glyph={saved ? "restart" : "play"}
            label={t.start}
            primary={!saved}
            onClick={() => startNew(false)}
          />
          <button type="button" class="button" title={t.dailyHint} onClick={() => startNew(true)}>
            <Glyph name="clock" /> {t.daily}
          </button>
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
          {twoOpen && <TwoShips onClose={() => setTwoOpen(false)} />}
          {scoresOpen && <ScoreTable onClose={() => setScoresOpen(false)} />}
        </section>
      )}
    </main>
  );
}
