import type { Details } from "@gridcade/game-egg-hunter/bot";
import { formatClock } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app } from "../../app.js";
import { ToolButton, ToolIcon } from "../../icons.js";
import type { Report } from "../../verdict/run-playtest.js";
import { VerdictBadge, VerdictPane } from "../../verdict/verdict-pane.js";
import type { MapEditor } from "../map-editor.js";
import { words } from "../words/index.js";

function summaryOf({ details, seconds }: Report<Details>): string {
  const t = words().bot;
  // A map that is proved unwinnable is not played.
  if (!details) return t.seeProblems;
  const { hatched, quota, stuck } = details;
  return stuck ? t.gaveUp(hatched, quota, t.obstacles[stuck.obstacle]) : t.won(quota, formatClock(seconds));
}

export function MapVerdict({ editor }: { readonly editor: MapEditor }): JSX.Element {
  const t = words().bot;
  return (
    <VerdictPane
      playtester={editor.playtester}
      host={editor.host}
      about={t.about}
      progressOf={({ details }) => (details ? t.progress(details.hatched, details.quota) : t.starting)}
      iconOf={(won) => <ToolIcon name={won ? "check" : "warning"} />}
      summaryOf={summaryOf}
      detailsOf={({ details }) => details && <Journey editor={editor} details={details} />}
    />
  );
}

/** On a wide screen the pane may be scrolled out of sight. This keeps the verdict in view, and leads to the pane. */
export function VerdictShortcut({ editor }: { readonly editor: MapEditor }): JSX.Element {
  return (
    <button
      type="button"
      class="button small verdict-shortcut"
      onClick={() => document.querySelector(".map-panel.for-verdict")?.scrollIntoView({ block: "nearest" })}
    >
      <VerdictBadge report={editor.playtester.current.value} />
      {words().panels.verdict}
    </button>
  );
}

/** What the bot's game used, and where it ended if that was no win. */
function Journey({ editor, details }: { readonly editor: MapEditor; readonly details: Details }): JSX.Element {
  const { bot: t, types } = words();
  const { formatNumber } = app.languages;
  const { collected, vehicles, passages, maps, stuck } = details;
  const isStuckHere = stuck !== undefined && stuck.map === maps[0];
  const facts: readonly (readonly [name: string, value: string | false | undefined])[] = [
    [t.collected, formatNumber(collected)],
    [t.vehicles, vehicles.map((type) => types[type]).join(", ")],
    [t.passages, passages > 0 && formatNumber(passages)],
    [t.otherMaps, maps.slice(1).join("\n")],
    [t.stoppedOn, !isStuckHere && stuck && `${stuck.map} (${stuck.x}, ${stuck.y})`],
  ];
  return (
    <>
      <dl class="map-journey">
        {facts
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      {isStuckHere && (
        <ToolButton
          icon="target"
          label={t.showStop}
          worded
          onClick={() => editor.navigation.goTo({ x: stuck.x, y: stuck.y })}
        />
      )}
    </>
  );
}
