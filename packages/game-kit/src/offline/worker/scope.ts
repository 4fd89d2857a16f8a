// As much of a service worker's globals as is used here. TypeScript's own cannot share a project with the DOM's.

export interface Client {
  readonly id: string;
  readonly url: string;
  readonly frameType: "top-level" | "auxiliary" | "nested" | "none";
  postMessage(message: unknown, transfer: Transferable[]): void;
}

export interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends LastingEvent {
  readonly request: Request & { readonly isReloadNavigation?: boolean };
  readonly clientId: string;
  readonly resultingClientId: string;
  respondWith(response: Promise<Response>): void;
}

interface Events {
  activate: LastingEvent;
  fetch: FetchEvent;
  message: LastingEvent & Pick<MessageEvent, "data" | "ports"> & { readonly source: Client };
}

export interface WorkerScope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    /** Windows come first, the last to have had the focus at their head. */
    matchAll(options: { type: "all"; includeUncontrolled: true }): Promise<Client[]>;
  };
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
}

/** Gives nothing if the work takes longer, or fails. The work goes on. */
export function within<Value>(ms: number, work: Promise<Value>): Promise<Value | undefined> {
  return Promise.race([work.catch(() => undefined), new Promise<undefined>((resolve) => setTimeout(resolve, ms))]);
}
