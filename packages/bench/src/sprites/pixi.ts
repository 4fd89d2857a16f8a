import { Tilemap } from "@pixi/tilemap";
import { Application, Container, Particle, ParticleContainer, Rectangle, Sprite, Texture } from "pixi.js";
import type { Body, Crowd, Stage, Work } from "./crowd.js";
import { FRAMES, HEIGHT, MAP, newCanvas, paintAtlas, TILE, WIDTH } from "./crowd.js";

async function start(): Promise<{ app: Application; textureOf: (name: string | undefined) => Texture }> {
  const app = new Application();
  await app.init({ canvas: newCanvas(), width: WIDTH, height: HEIGHT, preference: "webgl", autoStart: false });
  app.stage.eventMode = "none";
  const { source } = Texture.from(paintAtlas());
  const textures = new Map<string | undefined, Texture>();
  for (const { name, x, y, width, height } of FRAMES)
    textures.set(name, new Texture({ source, frame: new Rectangle(x, y, width, height) }));
  return { app, textureOf: (name) => textures.get(name) as Texture };
}

export async function pixiSprites(crowd: Crowd, { rotated, onMap }: Work): Promise<Stage> {
  const { app, textureOf } = await start();
  const world = app.stage.addChild(new Container());
  if (onMap) {
    const ground = new Tilemap([textureOf("tile0").source]);
    for (const [row, tiles] of MAP.entries())
      for (const [column, at] of tiles.entries()) ground.tile(textureOf(FRAMES[at]?.name), column * TILE, row * TILE);
    world.addChild(ground);
  }
  // A render group is scrolled by the GPU, and sorted without the map being built again.
  const parent = world.addChild(new Container({ isRenderGroup: true, sortableChildren: onMap === true }));
  const sprites = crowd.bodies.map(({ frame, tint }) =>
    parent.addChild(new Sprite({ texture: textureOf(frame), anchor: 0.5, tint: rotated ? tint : 0xffffff })),
  );
  return {
    canvas: app.canvas,
    render() {
      world.position.set(-crowd.left, -crowd.top);
      for (let at = 0; at < sprites.length; at++) {
        const sprite = sprites[at] as Sprite;
        const body = crowd.bodies[at] as Body;
        sprite.position.set(body.x, body.y);
        if (rotated) sprite.rotation = body.rotation;
        if (onMap) sprite.zIndex = body.y;
      }
      app.render();
    },
  };
}

/** Only what changes is uploaded on each frame. */
export async function pixiParticles({ bodies }: Crowd, { rotated = false }: Work): Promise<Stage> {
  const { app, textureOf } = await start();
  const parent = app.stage.addChild(
    new ParticleContainer({ dynamicProperties: { position: true, rotation: rotated } }),
  );
  const particles = bodies.map(({ frame, tint }) =>
    parent.addParticle(
      new Particle({ texture: textureOf(frame), anchorX: 0.5, anchorY: 0.5, tint: rotated ? tint : 0xffffff }),
    ),
  );
  return {
    canvas: app.canvas,
    render() {
      for (let at = 0; at < particles.length; at++) {
        const particle = particles[at] as Particle;
        const body = bodies[at] as Body;
        particle.x = body.x;
        particle.y = body.y;
        if (rotated) particle.rotation = body.rotation;
      }
      app.render();
    },
  };
}
