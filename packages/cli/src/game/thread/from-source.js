// A thread does not inherit the loader with which the command runs from source. This one leaves a game's files alone.
import { tsImport } from "tsx/esm/api";

await tsImport("./main.ts", import.meta.url);
