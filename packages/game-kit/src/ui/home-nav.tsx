import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../app/context.js";
import { type Help, HelpButton } from "../help/help.js";
import type { Keys } from "../settings/keys.js";
import { SettingsDialog } from "../settings/settings-dialog.js";
import { Glyph, IconButton } from "./glyph.js";

/** The top corners of an app's first screen: the settings, any `help`, and with `home` a link to the site's front page. */
export function HomeNav({ keys, home, help }: { keys?: Keys; home?: string; help?: Help }): JSX.Element {
  const t = useWords();
  const [settingsOpen, setSettingsOpen] = useState(false);
  // At the root of its site, an app has no front page above it.
  const hasHome = home !== undefined && new URL(home, location.href).pathname !== location.pathname;
  return (
    <nav class="home-nav">
      <a class="button" href={home} style={{ visibility: hasHome ? undefined : "hidden" }}>
        <Glyph name="back" />
        {t.allGames}
      </a>
      {help && <HelpButton keys={keys} help={help} small />}
      <IconButton glyph="settings" label={t.settings} onClick={() => setSettingsOpen(true)} />
      {settingsOpen && <SettingsDialog keys={keys} onClose={() => setSettingsOpen(false)} />}
    </nav>
  );
}
