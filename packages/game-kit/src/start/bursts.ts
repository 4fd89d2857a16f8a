import { type Burst, createParticles, type Surface } from "@gridcade/render-loop";

/** For each type of event, the particles that fly from its `x` and `y`. A function may go by the event. */
export type Bursts<Event> = {
  readonly [Type in Event extends { readonly type: infer Name extends string } ? Name : string]?:
    | Partial<Burst>
    | ((event: Event) => Partial<Burst>);
};

/** Over all that a game draws. */
const LAYER = Number.MAX_SAFE_INTEGER;

/** The particles of one picture. */
export function createBursts<Event>(latest: () => Bursts<Event> | undefined): {
  onEvent(event: Event): void;
  draw(surface: Surface): void;
} {
  const particles = createParticles();
  return {
    onEvent(event) {
      const { type, x, y } = Object(event);
      const bursts: Bursts<unknown> = Object(latest());
      const given = Object.hasOwn(bursts, type) ? bursts[type] : undefined;
      if (!given) return;
      const burst = { x, y, ...(typeof given === "function" ? given(event) : given) };
      if (burst.x === undefined || burst.y === undefined)
        throw new TypeError(`the particles of "${type}" need a place: give the event an x and a y`);
      particles.burst(burst);
    },
    draw(surface) {
      surface.layer(LAYER);
      particles.draw(surface);
    },
  };
}
