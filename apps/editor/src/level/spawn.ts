// Inline, so that a level is generated, checked and played with no network.
import LevelWorker from "./worker.ts?worker&inline";

export const spawn = (): Worker => new LevelWorker();
