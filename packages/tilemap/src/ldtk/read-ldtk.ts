import type { TileMap } from "../model.js";
import { checked } from "../reading/checked.js";
import type { Document } from "../reading/document.js";
import { parseJson } from "../reading/json.js";
import { isAbsolute, pathOf } from "../reading/paths.js";
import type { Place } from "../reading/place.js";
import type { Reader, Reading, SideFileKind } from "../reading/reading.js";
import { quoted, Refusal } from "../reading/refusal.js";
import { definitionsOf } from "./definitions.js";
import { itemsOf, type Placed } from "./items.js";
import { mapOf } from "./level.js";
import type { Scope } from "./scope.js";
import { LEVEL, LEVEL_STUB, type Level, PROJECT, WORLD } from "./shapes.js";
import { LevelTilesets } from "./tilesets.js";

const LEVEL_FILE: SideFileKind = {
  name: "an LDtk level",
  signature: /"layerInstances"|LDtk Project JSON/,
  parse: parseJson,
};

interface World {
  readonly identifier?: string;
  readonly worldLayout?: string | null;
  readonly levels: readonly unknown[];
}

/** Whether this is a file of LDtk's: a project, or one of its levels, which `readLdtk` refuses in clear words. */
export function isLdtk({ content, root }: Document): boolean {
  return root === undefined && ("jsonVersion" in content || "defs" in content || "layerInstances" in content);
}

function checkKind({ content, place }: Document): void {
  if ("layerInstances" in content) {
    const hint = "name the project's .ldtk file";
    throw new Refusal("not-a-map", "this is one level of an LDtk project, and lacks its tilesets", { hint });
  }
  const { jsonVersion } = content;
  if (typeof jsonVersion === "string" && jsonVersion.startsWith("0.")) {
    const message = `the project was saved by LDtk ${quoted(jsonVersion)}, and only 1.0 or later is read`;
    throw new Refusal("bad-value", message, { place: place.at("jsonVersion"), hint: "save it in a newer LDtk" });
  }
}

/** From the project, or from the level's own file. */
function levelAt(given: unknown, place: Place, reading: Reading): Placed<Level> {
  const { identifier, externalRelPath } = checked(LEVEL_STUB, given, "a level", place);
  const what = `level ${quoted(identifier)}`;
  const own = externalRelPath
    ? reading.open(externalRelPath, LEVEL_FILE, what, place.at("externalRelPath"))
    : undefined;
  const source = own ?? { content: given, place };
  return { value: checked(LEVEL, source.content, what, source.place), place: source.place };
}

/** Each level of each world, in the project's order. */
export const readLdtk: Reader = (document, reading) => {
  checkKind(document);
  const project = checked(PROJECT, document.content, "the project", document.place);
  const definitions = definitionsOf(project.defs, document.place.at("defs"));
  const projectPathOf: Scope["pathOf"] = (source, place) =>
    isAbsolute(pathOf(source, "")) ? reading.relativePath(source, place) : pathOf(source, "");

  function mapsOf({ value: world, place }: Placed<World>): TileMap[] {
    // LDtk gives no place to the levels of a row or a column, so they are laid end to end.
    const next = { worldX: 0, worldY: 0 };
    const mapAt = (given: unknown, index: number): TileMap => {
      const level = levelAt(given, place.at("levels", index), reading);
      reading.spendItems(1 + level.value.__neighbours.length, level.place);
      const scope = { reading, definitions, tilesets: new LevelTilesets(definitions, reading), pathOf: projectPathOf };
      const map = {
        ...mapOf(level, project.defaultGridSize, scope),
        ...(world.worldLayout?.startsWith("Linear") && next),
        ...(world.identifier !== undefined && { world: world.identifier }),
      };
      if (world.worldLayout === "LinearHorizontal") next.worldX += level.value.pxWid;
      else next.worldY += level.value.pxHei;
      return map;
    };
    return world.levels.flatMap((given, index) => reading.attempt(() => mapAt(given, index)) ?? []);
  }

  const worlds = [
    { value: project, place: document.place },
    ...itemsOf(project.worlds, WORLD, "a world", document.place.at("worlds")),
  ];
  if (worlds.every(({ value }) => value.levels.length === 0))
    throw new Refusal("bad-value", "the project has no level", { place: document.place.at("levels") });
  return worlds.flatMap(mapsOf);
};
