// Keeps one whole version of the site, and serves it with or without a host.
// The build puts it at the site's root, after a line that says what SITE is.

/** The page's types, which tsc checks against, have no worker scope. @type {any} */
const keeper = self;
/** `files` has each one's hash. @type {{version: string, files: Record<string, string>}} */
const { version, files } = keeper.SITE;
const { scope } = keeper.registration;
// Other sites may share this origin's caches.
const PREFIX = `rokoko ${scope} `;
const CACHE = PREFIX + version;

/** It fails, and leaves the old version in use, unless every file is this version's. */
async function install() {
  const home = await fetch(scope, { cache: "reload" });
  // Not by its hash: some hosts add to every page that they serve.
  const page = await home.text();
  if (!page.includes(`"${version}/`)) throw new Error("The host has another version");
  const cache = await caches.open(CACHE);
  const requests = Object.entries(files).map(
    ([name, integrity]) =>
      new Request(name, { integrity, cache: name.startsWith(version) ? "default" : "reload" }),
  );
  // The browser may have cached a file while it was half uploaded, and would offer it for ever.
  const anew = () => requests.map((request) => new Request(request, { cache: "reload" }));
  await cache.addAll(requests).catch(() => cache.addAll(anew()));
  await cache.put(scope, new Response(page, { headers: { "Content-Type": "text/html" } }));
  // No page is disturbed: one that is open goes on with the files of its own version.
  keeper.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const own = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  return own ?? (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}

/** Tells a page whether it is of this version. If it is, and alone, no other version is needed.
 * @param {string} script the address of the page's code @param {MessagePort} reply */
async function greet(script, reply) {
  const isCurrent = script.startsWith(`${scope}${version}/`);
  reply.postMessage(isCurrent);
  /** @type {{url: string}[]} */
  const pages = await keeper.clients.matchAll({ type: "window", includeUncontrolled: true });
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const isAlone = pages.filter(({ url }) => url.startsWith(scope)).length === 1;
  const { installing, waiting } = keeper.registration;
  if (isCurrent && isAlone && !installing && !waiting)
    await Promise.all(others.map((name) => caches.delete(name)));
}

keeper.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
keeper.onactivate = (/** @type {any} */ event) => event.waitUntil(keeper.clients.claim());
keeper.onmessage = (/** @type {any} */ event) => event.waitUntil(greet(event.data, event.ports[0]));
keeper.onfetch = (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
};
