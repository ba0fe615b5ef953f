// The pocket edition's entry: the same client, with its Python in a Web Worker.

import { start } from "../app.js";
import { byId } from "../page/dom.js";
import { route } from "../page/routes.js";
import { tokensOf } from "../page/storage.js";
import { listStoredGames } from "./backup.js";
import { watchDevice } from "./device.js";
import { showLoading } from "./loader.js";
import { cameFromCache, keepForOffline } from "./offline.js";
import { pocket } from "./transport.js";
import { prepare } from "./workers.js";

/** Storage that does not answer must not hold up the home page. */
const STORAGE_TIMEOUT_MS = 1000;

async function open() {
  const [place, id] = route();
  // A game's table is drawn first, from its snapshot, and then starts Python itself.
  const isResuming = place === "game" && tokensOf(id).length > 0;
  const listed = listStoredGames().catch(() => {});
  const waited = new Promise((resolve) => setTimeout(resolve, STORAGE_TIMEOUT_MS));
  if (!isResuming) await Promise.race([listed, waited]);
  await start(pocket);
  showLoading();
  watchDevice();
  // By then the browser has the large files, and the service worker need not fetch them again.
  if (!cameFromCache()) await prepare();
  keepForOffline();
}

// tools/site/pages.py puts that message in the page.
if (byId("too-old").hidden) {
  byId("too-old").remove();
  open();
}
