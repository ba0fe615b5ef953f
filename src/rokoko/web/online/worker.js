// The service worker. It shows an alert and opens its game, and never touches a request.

/** The page's types, which tsc checks against, have no worker scope. @type {any} */
const worker = self;

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { game, title, body } = event.data.json();
  const options = { body, tag: game, renotify: true, icon: "../art/icon.svg" };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(show(`#/game/${event.notification.tag}`));
});

/** @param {string} address */
async function show(address) {
  /** @type {{url: string, focus(): Promise<unknown>}[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((page) => page.url.endsWith(address));
  await (open ? open.focus() : worker.clients.openWindow(`../../${address}`));
}
