import { signal } from "@preact/signals";
import type { Cell } from "../map/model/area.js";

/** The cell to show once the map of this name is on the screen. */
export const arrival = signal<{ readonly name: string; readonly cell: Cell } | undefined>(undefined);
