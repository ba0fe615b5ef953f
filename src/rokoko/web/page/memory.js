// What the player has typed in: their own sets, and the score pad's results and corrections. The
// adapter stores them. This is a cache of them, and a queue in localStorage of changes to send.

import { ensurePlayer } from "./player.js";
import { migrateStorage } from "./restoring.js";
import { isKept, recall, remember } from "./storage.js";
import { ask, newQueue, transport } from "./transport.js";

const PAUSE_MS = 400;
const RETRY_MS = 10_000;

/** @typedef {Args<"keep_document">["folder"]} Folder */
/** One revision of a document. `session` is this page's key in its version vector, `clock`.
 * @typedef {{document: string, clock: Record<string, number>, value?: any, session?: string}} Shown */

/** @type {Record<Folder, Record<string, Shown>>} */
const shown = { sets: {}, pad_results: {}, pad_printed: {} };

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

/** The unsent changes, by session. @returns {Record<string, Shown & {folder: Folder, id: string}>} */
const unsent = () => recall("unsent", {});

/** A folder's documents by id. If two devices edited one apart, its second revision is `ID_2`.
 * @param {Folder} folder @returns {Record<string, any>} */
export const documents = (folder) =>
  Object.fromEntries(
    Object.entries(shown[folder]).flatMap(([id, { value }]) => (value ? [[id, value]] : [])),
  );

/** @param {Folder} folder @param {string} id @param {object} [value] none deletes it */
export function keepDocument(folder, id, value) {
  const before = shown[folder][id] ?? { document: id, clock: {} };
  const session = before.session ?? newId();
  const clock = { ...before.clock, [session]: (before.clock[session] ?? 0) + 1 };
  shown[folder][id] = { document: before.document, clock, value, session };
  remember("unsent", { ...unsent(), [session]: { ...shown[folder][id], folder, id } });
  sendIn(PAUSE_MS);
}

/** Whether every change so far will outlast the page. */
export const areDocumentsSafe = () => isKept("unsent");

let timer = 0;

/** @param {number} ms */
function sendIn(ms) {
  clearTimeout(timer);
  timer = setTimeout(sendChanges, ms);
}

/** Sending and loading take turns, so that a load never shows less than was typed. */
const inTurn = newQueue();

/** What cannot be sent now stays, and is tried again. */
async function send() {
  for (const [session, { folder, document, clock, value }] of Object.entries(unsent())) {
    try {
      await ensurePlayer();
      await ask("keep_document", { folder, document, clock, value });
      if (await transport.isBlocked?.()) continue;
      const { [session]: latest, ...others } = unsent();
      if (latest?.clock[session] === clock[session]) remember("unsent", others);
    } catch {
      sendIn(RETRY_MS);
    }
  }
}

/** Sends the adapter every queued change, and whatever release 0.1.0 left in localStorage. */
export const sendChanges = () => inTurn(() => migrateStorage().catch(console.warn).then(send));

/** @param {Folder[]} folders */
export async function loadDocuments(...folders) {
  await sendChanges();
  await inTurn(async () => {
    for (const folder of folders) shown[folder] = await fetchFolder(folder);
    // Writing it also finds out whether the browser's storage works.
    remember("unsent", unsent());
  });
}

/** @param {Folder} folder */
async function fetchFolder(folder) {
  /** @type {Record<string, Shown>} */
  const found = {};
  for (let more = true, after = null; more; ) {
    /** @type {Answer<"documents">} */
    const page = await ask("documents", { folder, after });
    for (const { id, revisions } of page.documents) {
      for (const [n, it] of revisions.entries())
        found[n ? `${id}_${n + 1}` : id] = { ...it, document: id };
      after = id;
    }
    more = page.more;
  }
  for (const { id, document, clock, value, ...change } of Object.values(unsent()))
    if (change.folder === folder) found[id] = { document, clock, value };
  return found;
}
