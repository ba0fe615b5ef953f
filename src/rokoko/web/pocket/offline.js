// The page's side of the service worker: whether it can run with no host, and new versions.

/** Plain HTTP has none, and where storage is blocked even asking for it throws. */
const container = (() => {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
})();
const SWAP_PATIENCE_MS = 3000;

/** Fires `change`. */
export const offline = Object.assign(new EventTarget(), {
  /** @type {"impossible" | "fetching" | "failed" | "ready"} */
  status: container ? "fetching" : "impossible",
  hasUpdate: false,
});

/** @param {Partial<typeof offline>} news */
function become(news) {
  Object.assign(offline, news).dispatchEvent(new Event("change"));
}

/** Whether this page itself came out of the service worker's cache. */
export const cameFromCache = () => Boolean(container?.controller);

/** Before anything is shown: moves to a version that is waiting, unless another tab is open.
 * @returns {Promise<boolean>} whether the page must be loaded again */
export async function takeUpdate() {
  const waiting = cameFromCache() && (await container?.getRegistration())?.waiting;
  if (!waiting) return false;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(false);
    setTimeout(() => resolve(false), SWAP_PATIENCE_MS);
    container?.addEventListener("controllerchange", () => resolve(true));
    waiting.postMessage(null, [port2]);
  });
}

async function register() {
  const registration = await /** @type {ServiceWorkerContainer} */ (container).register("sw.js");
  function look() {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = look;
    const unready = installing || waiting || active ? "fetching" : "failed";
    const status = active?.state === "activated" ? "ready" : unready;
    become({ status, hasUpdate: Boolean(active && waiting) });
  }
  registration.onupdatefound = look;
  look();
  await registration.update();
}

/** Has the site kept, and looks for a new version whenever the app is come back to. */
export function keepForOffline() {
  const attempt = () =>
    document.hidden ||
    register().catch(() => offline.status === "ready" || become({ status: "failed" }));
  if (!container) return;
  if (cameFromCache()) become({ status: "ready" });
  addEventListener("online", attempt);
  addEventListener("visibilitychange", attempt);
  attempt();
}
