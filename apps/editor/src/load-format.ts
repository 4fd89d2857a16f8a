import { LOADING_MS, withDeadline } from "./deadline.js";
import type { Format, Kind } from "./format.js";

/** A load that fails is tried again by the next call. */
function loaderOf(module: () => Promise<{ loadFormat(): Promise<Format> }>): () => Promise<Format> {
  let loading: Promise<Format> | undefined;
  return () => {
    loading ??= withDeadline(
      module().then(({ loadFormat }) => loadFormat()),
      LOADING_MS,
    ).catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

const LOADERS: Record<Kind, () => Promise<Format>> = {
  ehm: loaderOf(() => import("./map/index.js")),
  tdl: loaderOf(() => import("./level/index.js")),
};

/** Once it has resolved, editing and saving need nothing more from the network. */
export function loadFormat(kind: Kind): Promise<Format> {
  return LOADERS[kind]();
}
