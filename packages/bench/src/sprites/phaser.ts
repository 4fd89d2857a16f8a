import * as Phaser from "phaser";
import type { Body, Crowd, Stage, Work } from "./crowd.js";
import { FRAMES, HEIGHT, MAP, newCanvas, paintAtlas, TILE, WIDTH } from "./crowd.js";

function start(): Promise<Phaser.Scene> {
  return new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.WEBGL,
      canvas: newCanvas(),
      width: WIDTH,
      height: HEIGHT,
      banner: false,
      audio: { noAudio: true },
      render: { antialiasGL: false },
      scene: {
        create(this: Phaser.Scene) {
          resolve(this);
        },
      },
    });
  });
}

export async function phaserImages(crowd: Crowd, { rotated, onMap }: Work): Promise<Stage> {
  const scene = await start();
  const { game } = scene;
  // The game starts its loop once the scene is made.
  await new Promise(requestAnimationFrame);
  game.loop.stop();
  const atlas = scene.textures.addCanvas("atlas", paintAtlas());
  for (const { name, x, y, width, height } of FRAMES) atlas?.add(name, 0, x, y, width, height);
  if (onMap) {
    const map = scene.make.tilemap({ data: MAP, tileWidth: TILE, tileHeight: TILE });
    // A TilemapGPULayer, which is one quad however many tiles are in sight.
    map.createLayer(0, map.addTilesetImage("atlas") as Phaser.Tilemaps.Tileset, 0, 0, true);
  }
  const images = crowd.bodies.map(({ frame, tint }) => {
    const image = scene.add.image(0, 0, "atlas", frame);
    return rotated ? image.setTint(Number.parseInt(tint.slice(1), 16)) : image;
  });
  let time = 0;
  return {
    canvas: game.canvas,
    render() {
      scene.cameras.main.setScroll(crowd.left, crowd.top);
      for (let at = 0; at < images.length; at++) {
        const image = images[at] as Phaser.GameObjects.Image;
        const body = crowd.bodies[at] as Body;
        image.x = body.x;
        image.y = body.y;
        if (rotated) image.rotation = body.rotation;
        if (onMap) image.depth = body.y;
      }
      time += 1000 / 60;
      game.step(time, 1000 / 60);
    },
  };
}
