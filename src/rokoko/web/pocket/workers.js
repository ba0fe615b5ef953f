// The two Pythons. The adapter runs no search, so it answers at once while the thinker is busy.

import { Python } from "./python.js";
import * as store from "./store.js";

/** Fires `change`. */
export const loading = Object.assign(new EventTarget(), {
  /** @type {"idle" | "downloading" | "starting" | "ready" | "unreached" | "unable"} */
  status: "idle",
  /** How much is downloaded, from 0 to 1. */
  share: 0,
  /** How many calls the person is waiting for. */
  awaited: 0,
});

/** @param {Partial<typeof loading>} news */
export function become(news) {
  Object.assign(loading, news).dispatchEvent(new Event("change"));
}

/** In seconds. A search is one long call, in which that worker hears nothing. */
const TIMEOUTS = { adapter: 20, thinker: 120 };
const thinker = new Python({}, TIMEOUTS.thinker);
export const adapter = new Python(
  {
    get: async (keys) => JSON.stringify(await store.getAll(JSON.parse(keys))),
    page: async (kind, after, most, backwards) => {
      const [from, to] = backwards ? ["", after || store.LAST] : [after, store.LAST];
      return JSON.stringify(await store.between([kind, from], [kind, to], most, backwards));
    },
    write: (writes) => store.write(JSON.parse(writes)),
    think: (job) => thinker.call("think", job),
    progress: (share) => become({ share, status: share < 0.98 ? "downloading" : "starting" }),
  },
  TIMEOUTS.adapter,
);

/** @type {Promise<void> | undefined} */
let prepared;

/** Resolves when the adapter has started, however many tries that takes. */
export const prepare = () => (prepared ??= keepTrying());

/** Starting Python takes every core that a phone has, so what is already drawn is painted first. */
export const prepareAfterPaint = () =>
  new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))).then(prepare);

async function keepTrying() {
  while (loading.status !== "ready") {
    become({ status: "downloading", share: 0 });
    try {
      await adapter.start();
      become({ status: "ready" });
    } catch (error) {
      console.warn(error);
      become({ status: Object(error).name === "TypeError" ? "unreached" : "unable" });
      await new Promise((resolve) => {
        addEventListener("online", resolve, { once: true });
        loading.addEventListener("retry", resolve, { once: true });
      });
    }
  }
}

export const retry = () => loading.dispatchEvent(new Event("retry"));
