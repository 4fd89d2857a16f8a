import { answer, type Request } from "./jobs.js";

addEventListener("message", ({ data }: MessageEvent<Request>) => postMessage(answer(data)));
