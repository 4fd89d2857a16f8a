import { printedBy } from "../servers.js";
import type { Programs } from "./programs.js";

/**
 * With no window manager, the focus is where the pointer is: in the middle of the screen. On a screen this low that is
 * a window's toolbar, so the page has the focus and gets no stray moves. A window may be larger than its screen.
 */
const SCREEN = "600x4x24";

/** Starts an X server on a display that it picks, and gives the value for `DISPLAY`. */
export async function startDisplay(programs: Programs, xvfb: string): Promise<string> {
  const server = programs.start(xvfb, ["-displayfd", "1", "-screen", "0", SCREEN, "-nolisten", "tcp"]);
  return `:${await printedBy(server).match(/^(\d+)\n/m)}`;
}
