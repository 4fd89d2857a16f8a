import { answer, type Request } from "./jobs.js";

self.onmessage = ({ data }: MessageEvent<Request>) => {
  answer(data).then(
    (result) => self.postMessage({ result }),
    (error: Error) => self.postMessage({ error: error.message }),
  );
};
