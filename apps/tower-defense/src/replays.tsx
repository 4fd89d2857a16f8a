import { assets, defineReplays, formatNumber, Icon, reducedMotion } from "@gridcade/app-shell";
import { towerDefense } from "@gridcade/game-tower-defense/rules";
import { createScene, soundOf } from "@gridcade/game-tower-defense/view";
import { createView } from "@gridcade/render-loop/excalibur";

export const replays = defineReplays({
  game: towerDefense,
  mount(canvas) {
    const scene = Object.assign(createScene(), { calm: reducedMotion.value });
    return {
      view: createView({ canvas, atlases: [assets.atlas], draw: scene.draw }),
      onEvent(event, state) {
        scene.onEvent(event, state);
        assets.sound.play(soundOf(event));
      },
    };
  },
  summary: ({ lives, gold, waves, world }) => (
    <>
      <Icon name="icon-heart" /> {formatNumber(lives)}
      <Icon name="icon-coin" /> {formatNumber(gold)}
      <Icon name="icon-wave" /> {waves.started}/{world.level.waves.length}
    </>
  ),
});
