import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { encode } from "fast-png";
import { saveAgain } from "../testing/outside-project.js";
import { type OutsideProject, projectWith } from "../testing/tarballs.js";

export const LEVEL = "LIFE=20\nMONEY=100\nPATH=5D2L\nWAVES=[(1,0.5)_(5,2)]\n";
export const TILESET = `<tileset name="rock" tilewidth="8" tileheight="8" tilecount="2" columns="2">
 <image source="rock face.png" width="16" height="8"/>
</tileset>`;
export const MAP = `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
 <tileset firstgid="1" source="../art/rock.tsx"/>
 <layer name="ground" width="2" height="1"><data encoding="csv">1,2</data></layer>
</map>`;

export const pictureOf = (width: number): Uint8Array =>
  encode({ width, height: 8, data: new Uint8Array(32 * width).fill(255) });

export interface ViteProject extends OutsideProject {
  write(files: Record<string, string | Uint8Array>): void;
}

/** A user's project that has the three plugins from their tarballs, a level and a tile map. */
export function viteProject(): ViteProject {
  const project = projectWith(["tdl-parser", "eggmap", "tilemap"]);
  function write(files: Record<string, string | Uint8Array>): void {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(project.folder, name)), { recursive: true });
      saveAgain(join(project.folder, name), content);
    }
  }
  write({
    "vite.config.js": `
      import tdlLevels from "@gridcade/tdl-parser/vite";
      import { eggMaps } from "@gridcade/eggmap/vite";
      import tileMaps from "@gridcade/tilemap/vite";
      export default { plugins: [tdlLevels(), eggMaps(), tileMaps()], build: { assetsInlineLimit: 0 } };`,
    "index.html": '<script type="module" src="/main.js"></script>',
    "levels/a.tdl": LEVEL,
    "levels/cave.tmx": MAP,
    "art/rock.tsx": TILESET,
    "art/rock face.png": pictureOf(16),
  });
  return { ...project, write };
}
