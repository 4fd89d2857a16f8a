import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { beforeEach, vi } from "vitest";
import { openDatabase } from "../storage/database.js";

export const bytes = (text) => new TextEncoder().encode(text);

/** The database as one more tab has it. */
export const openTab = (options = {}) => openDatabase({ name: "test", ...options });

let channels = [];

/** From now on, `openTab` is on a device that has stored nothing. */
export function changeDevice() {
  channels = [];
  vi.stubGlobal("indexedDB", new IDBFactory());
}

/** The tabs that are open miss what is written from now on, as frozen ones do. */
export function freezeTabs() {
  channels = [];
}

/** Every write of a value fails, until the function that it returns is called. Deleting still works. */
export function fillStore() {
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
  return () => put.mockRestore();
}

class Channel extends EventTarget {
  constructor() {
    super();
    channels.push(this);
  }

  postMessage(data) {
    for (const other of channels)
      if (other !== this) queueMicrotask(() => other.dispatchEvent(new MessageEvent("message", { data })));
  }
}

beforeEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  const page = new EventTarget();
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("BroadcastChannel", Channel);
  for (const name of ["addEventListener", "removeEventListener", "dispatchEvent"])
    vi.stubGlobal(name, page[name].bind(page));
  changeDevice();
});
