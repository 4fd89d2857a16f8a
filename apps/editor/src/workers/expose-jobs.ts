import { type Endpoint, expose } from "comlink";

/** No event says that a worker has ended, but its locks are let go. False where the browser gives no locks. */
function holdLock(name: string): Promise<boolean> {
  return new Promise((resolve) => {
    const forLife = (): Promise<never> => new Promise(() => resolve(true));
    (globalThis.navigator?.locks?.request(name, forLife) ?? Promise.reject()).catch(() => resolve(false));
  });
}

export interface LockHolder {
  holdLock: typeof holdLock;
}

/** For a worker's script: lets a `JobWorker` call these functions. */
export function exposeJobs(jobs: object, endpoint?: Endpoint): void {
  expose({ ...jobs, holdLock }, endpoint);
}
