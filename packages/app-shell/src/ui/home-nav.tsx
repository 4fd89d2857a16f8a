import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { words } from "../words.js";
import { Glyph, IconButton } from "./glyph.js";
import type { KeyTable } from "./key-settings.js";
import { SettingsDialog } from "./settings-dialog.js";

/** The top corners of an app's first screen: the way back to the front page, and the settings. */
export function HomeNav({ keys }: { keys: KeyTable }): JSX.Element {
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <nav class="home-nav">
      {/* At the root of its site, an app has no front page above it. */}
      <a class="button" href="../" style={{ visibility: location.pathname === "/" ? "hidden" : undefined }}>
        <Glyph name="back" />
        {words().allGames}
      </a>
      <IconButton glyph="settings" label={words().settings} onClick={() => setSettingsOpen(true)} />
      {settingsOpen && <SettingsDialog keys={keys} onClose={() => setSettingsOpen(false)} />}
    </nav>
  );
}
