import { computed, signal } from "@preact/signals";
import { ALL_LAYERS } from "./model/index.js";

const OPACITY = { shown: 1, dimmed: 0.3, hidden: 0 } as const;
export type LayerMode = keyof typeof OPACITY;

/** Whether each layer is shown, dimmed or hidden. */
export class LayerModes {
  readonly modes = signal<readonly LayerMode[]>(ALL_LAYERS.map(() => "shown"));
  /** Tools leave dimmed and hidden layers alone. */
  readonly editable = computed(() => ALL_LAYERS.filter((z) => this.modes.value[z] === "shown"));
  readonly opacities = computed(() => this.modes.value.map((mode): number => OPACITY[mode]));
}
