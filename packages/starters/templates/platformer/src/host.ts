import { runHost } from "@gridcade/netplay/host";
import { game, type Level } from "./game";

const levels = import.meta.glob<Level>("../levels/*.{tmx,tmj}", { eager: true, import: "default" });

await runHost({ game, setups: Object.values(levels), page: "dist" });
