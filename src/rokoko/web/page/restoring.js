// Handing rows to the adapter's `restore`: those of a copy, and what release 0.1.0 kept in localStorage.

import { ensurePlayer } from "./player.js";
import { forget, recall, remember } from "./storage.js";
import { about, ask, Refusal, transport } from "./transport.js";

/** The keys of release 0.1.0 that are now the memory's, each with its empty value. */
export const OLD_KEYS = {
  sets: [],
  pad_results: [],
  pad_printed: {},
  ladder: [],
  puzzles: {},
  days: {},
};

const MOST_ROWS = 100;
const BUSY_MS = 10_000;

/** Sets and results go one to a row, so that no row is large and a damaged one costs no other.
 * @param {Record<string, unknown>} settings @returns {CopyRow[]} */
export const settingRows = (settings) =>
  Object.entries(settings).flatMap(([id, value]) => {
    const split = Array.isArray(value) && id !== "ladder";
    const parts = Object.hasOwn(OLD_KEYS, id) ? (split ? value.map((it) => [it]) : [value]) : [];
    return parts.map((part) => ({ kind: "setting", id, text: JSON.stringify(part) }));
  });

/** Sends them a few at a time, each game with its set, and yields each answer.
 * @param {Iterable<CopyRow> | AsyncIterable<CopyRow>} rows
 * @param {(game: CopyRow) => CopyRow | undefined} [setOf] */
export async function* restoreRows(rows, setOf) {
  await ensurePlayer();
  // In a request, quotation marks and accents take up to twice their room.
  const room = about.limits.upload / 2;
  /** @type {Set<CopyRow>} */
  let batch = new Set();
  let size = 0;
  for await (const row of rows) {
    const set = row.kind === "game" ? setOf?.(row) : undefined;
    const cost = () => row.text.length + (set && !batch.has(set) ? set.text.length : 0);
    if (batch.size && (size + cost() > room || batch.size >= MOST_ROWS)) {
      yield await restore([...batch]);
      [batch, size] = [new Set(), 0];
    }
    size += cost();
    batch.add(set ?? row).add(row);
  }
  if (batch.size) yield await restore([...batch]);
}

/** Retries while rate-limited. @param {CopyRow[]} rows @returns {Promise<Restored>} */
async function restore(rows) {
  try {
    return await ask("restore", { rows });
  } catch (error) {
    if (!(error instanceof Refusal) || error.status !== 429) throw error;
    await new Promise((resolve) => setTimeout(resolve, BUSY_MS));
    return restore(rows);
  }
}

/** Moves release 0.1.0's localStorage keys to the adapter. A key is removed only once it is safely
 * stored there. One that was partly damaged is kept as `damaged_NAME`. */
export async function migrateStorage() {
  for (const [name, empty] of Object.entries(OLD_KEYS)) {
    const value = recall(name, empty);
    if (!Object.keys(value).length) continue;
    for await (const { damaged } of restoreRows(settingRows({ [name]: value })))
      if (damaged) remember(`damaged_${name}`, value);
    if (!(await transport.isBlocked?.())) forget(name);
  }
}
