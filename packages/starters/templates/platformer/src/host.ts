import { runHost } from "@gridcade/netplay/host";
import { game, type Level } from "./game";

const maps = import.meta.glob<Level[]>("../levels/*.{tmx,tmj,ldtk}", { eager: true, import: "maps" });

await runHost({ game, setups: Object.values(maps).flat(), page: "dist" });
