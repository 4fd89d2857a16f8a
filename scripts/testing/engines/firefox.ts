import type { WebDriver } from "selenium-webdriver";
import { findOrInstallFirefox } from "../../find-firefox.js";
import { freePort } from "../servers.js";
import { startDisplay } from "./display.js";
import type { Programs } from "./programs.js";
import { openSession } from "./session.js";

/** Beyond what geckodriver turns off: updates, telemetry and safe browsing. With no names resolved, nothing else gets out. */
const NO_NETWORKING = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "browser.region.network.url": "",
  "app.normandy.enabled": false,
  "media.gmp-manager.updateEnabled": false,
};

export async function startFirefox(programs: Programs, downloads: string): Promise<WebDriver> {
  const found = findOrInstallFirefox();
  if (!found) throw new Error("Firefox is missing.");
  const display = found.xvfb && { DISPLAY: await startDisplay(programs, found.xvfb) };
  const port = await freePort();
  const server = programs.start(found.geckodriver, [`--port=${port}`], { MOZ_CRASHREPORTER_DISABLE: "1", ...display });
  const prefs = {
    ...NO_NETWORKING,
    "intl.accept_languages": "en-GB",
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
    "browser.download.alwaysOpenPanel": false,
    "media.volume_scale": "0.0",
    // A mouse: with none, the apps would show what they show to a finger.
    "ui.primaryPointerCapabilities": 6,
    "ui.allPointerCapabilities": 6,
    // It would refuse an emulated GPU.
    "webgl.force-enabled": true,
  };
  const options = { binary: found.firefox, args: ["-headless"], prefs };
  return openSession(server, port, { browserName: "firefox", "moz:firefoxOptions": options });
}
