import { type Burst, createParticles, type Surface } from "@gridcade/render-loop";
import type { GameEvent } from "../rules/events.js";
import type { State } from "../rules/state.js";
import { CENTRE, framesOf, LAYERS } from "./layers.js";
import { BOSS_SCALE, FEET, facesLeft } from "./monsters.js";
import { CHEST_HEIGHT } from "./towers.js";

const BLAST = framesOf("blast", 5);
const IMPACTS = { arrow: "spark", bomb: "spark", ice: "snowflake", poison: "bubble" } as const;
const UP = -Math.PI / 2;
const LABEL_SECONDS = 0.9;
const MOST_LABELS = 40;

interface Label {
  readonly text: string;
  readonly color: string;
  readonly x: number;
  readonly y: number;
  born?: number;
}

/** What events leave on the screen for a moment: the fallen, dust, sparks, and figures that float up. */
export class Effects {
  private readonly fallen = createParticles({ limit: 200 });
  private readonly flying = createParticles({ limit: 600 });
  private labels: Label[] = [];

  add(event: GameEvent, state: State, calm: boolean): void {
    const spot = "x" in event ? event : state.world.board.end;
    const x = spot.x + CENTRE;
    const y = spot.y + CENTRE;
    const scatter = (burst: Omit<Burst, "x" | "y">, rise = 0): void => {
      if (!calm) this.flying.burst({ x, y: y - rise, ...burst });
    };
    const dust = (): void =>
      scatter({ sprite: "puff", count: 9, speed: 1.6, life: 0.45, size: 0.9, endSize: 1.4 }, -0.2);
    switch (event.type) {
      case "built":
        dust();
        break;
      case "sold":
        dust();
        this.label(`+${event.gold}`, "#ffc933", x, y);
        break;
      case "undone":
        dust();
        this.label(event.gold < 0 ? `−${-event.gold}` : `+${event.gold}`, "#ffc933", x, y);
        break;
      case "glanced":
        scatter({ sprite: "gear-shield", life: 0.2, size: 0.3, endSize: 0.6 }, CHEST_HEIGHT);
        break;
      case "cast":
        if (event.spell === "frost")
          scatter({ sprite: "snowflake", count: 30, speed: event.radius * 1.8, life: 0.6, size: 1.5, spin: 4 });
        break;
      case "meteor-landed":
        this.flying.burst({ x, y, sprite: BLAST, life: 0.5, size: event.radius * 2 });
        scatter({ sprite: "spark", count: 24, speed: 6, gravity: 6, life: 0.7, size: 1.5 });
        break;
      case "stomped":
        scatter({ sprite: "puff", count: 28, speed: event.radius * 2.2, life: 0.5, size: 1.2, endSize: 2 });
        break;
      case "upgraded":
        scatter(
          { sprite: "star-small", count: 8, speed: 3, angle: UP, spread: 2, gravity: 6, life: 0.7, spin: 6 },
          0.2,
        );
        break;
      case "tree-cleared":
        scatter({ sprite: "leaf", count: 18, speed: 2.2, gravity: 2.5, life: 0.9, spin: 7 }, 0.3);
        dust();
        break;
      case "hit":
        scatter(
          { sprite: IMPACTS[event.tower], count: 2, speed: 1.5, life: 0.3, size: 0.9, endSize: 0.4, spin: 5 },
          CHEST_HEIGHT,
        );
        break;
      case "blast":
        this.flying.burst({ x, y: y - 0.1, sprite: BLAST, life: 0.3, size: Math.max(0.65, event.radius * 1.25) });
        break;
      case "died": {
        const sprite = framesOf(`${event.monster}-death`, 4);
        const size = event.rank === "boss" ? BOSS_SCALE : 1;
        this.fallen.burst({ x, y: event.y + FEET, sprite, size, life: 0.65, flip: facesLeft(state.world, event.leg) });
        if (event.rank === "boss")
          scatter({ sprite: "gear-crown", speed: 5, angle: UP, spread: 0.6, gravity: 7, life: 1.4, spin: 6 }, 1.4);
        scatter({
          sprite: "coin",
          count: event.gold >= 50 ? 5 : 1,
          speed: 3.2,
          angle: UP,
          spread: 1,
          gravity: 9,
          life: 0.6,
        });
        this.label(`+${event.gold}`, "#ffc933", x, y);
        break;
      }
      case "leaked":
        scatter({ sprite: "puff", count: 6, speed: 1.4, life: 0.5 });
        this.label(`−${event.lives}`, "#ff6b61", x, y - 0.3);
        break;
      case "won":
        for (const sprite of ["star-small", "coin", "spark"])
          scatter(
            { sprite, count: 22, speed: 7, angle: UP, spread: 1.8, gravity: 7, life: 1.6, size: 1.4, spin: 6 },
            0.5,
          );
        break;
      case "lost":
        scatter({ sprite: "puff", count: 24, speed: 1.8, gravity: -1, life: 1.1, size: 1.6, endSize: 2.6 });
        break;
      case "spawned":
        scatter({ sprite: "spark", count: 3, speed: 1.4, life: 0.35 });
    }
  }

  draw(surface: Surface, calm: boolean): void {
    surface.layer(LAYERS.marks + 0.5);
    this.fallen.draw(surface);
    surface.layer(LAYERS.effects);
    this.flying.draw(surface);
    surface.layer(LAYERS.text);
    this.labels = this.labels.filter((label) => {
      label.born ??= surface.time;
      const progress = (surface.time - label.born) / LABEL_SECONDS;
      if (progress < 0 || progress >= 1) return false;
      surface.text(label.text, label.x, label.y - 0.6 - (calm ? 0 : progress * 0.5), {
        size: 0.32,
        color: label.color,
        outline: "#35202e",
        align: "center",
        font: "Fredoka, sans-serif",
        alpha: 3 * (1 - progress),
      });
      return true;
    });
  }

  private label(text: string, color: string, x: number, y: number): void {
    if (this.labels.length < MOST_LABELS) this.labels.push({ text, color, x, y });
  }
}
