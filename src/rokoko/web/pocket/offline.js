// The page's side of the service worker: whether it can run with no host, and new versions.

/** Plain HTTP has none, and where storage is blocked even asking for it throws. */
const container = (() => {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
})();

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

/** The service worker knows whether this page is of the latest version that is kept. */
function greet() {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: isCurrent }) => become({ hasUpdate: !isCurrent });
  container?.controller?.postMessage(`${import.meta.url}`, [port2]);
}

async function register() {
  const registration = await /** @type {ServiceWorkerContainer} */ (container).register("sw.js");
  function look() {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = look;
    const unready = installing || waiting || active ? "fetching" : "failed";
    become({ status: active?.state === "activated" ? "ready" : unready });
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
  container.addEventListener("controllerchange", greet);
  greet();
  addEventListener("online", attempt);
  addEventListener("visibilitychange", attempt);
  attempt();
}
