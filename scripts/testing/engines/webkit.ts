import type { WebDriver } from "selenium-webdriver";
import { findOrInstallWebKit } from "../../find-webkit.js";
import { freePort } from "../servers.js";
import { startDisplay } from "./display.js";
import type { Programs } from "./programs.js";
import { openSession } from "./session.js";

/** MiniBrowser does no networking of its own, and has no headless mode. */
export async function startWebKit(programs: Programs): Promise<WebDriver> {
  const found = findOrInstallWebKit();
  if (!found) throw new Error("WebKit is missing.");
  const port = await freePort();
  const server = programs.start(found.driver, [`--port=${port}`], {
    DISPLAY: await startDisplay(programs, found.xvfb),
    // Or GTK would start a session bus, which outlives it.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    NO_AT_BRIDGE: "1",
    GSETTINGS_BACKEND: "memory",
    // Sound is played, to no speaker.
    GST_PLUGIN_FEATURE_RANK: "fakeaudiosink:MAX",
  });
  const options = { binary: found.miniBrowser, args: ["--automation"] };
  return openSession(server, port, { browserName: "MiniBrowser", "webkitgtk:browserOptions": options });
}
