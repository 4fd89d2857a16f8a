/** For what comes over the network, which may be slow. */
export const LOADING_MS = 30_000;

/** Rejects if `work` has not settled in time. The work itself goes on, so a second try may find it done. */
export function withDeadline<Result>(work: Promise<Result>, milliseconds: number): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`no answer in ${milliseconds / 1000} s`)), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
