// The rows in IndexedDB. docs/pocket.md has the format, which is a released one.

export const STORE_VERSION = 1;
const ROWS = "rows";

/** Fires `change`, with a row's `kind` and `id`, for a write by this tab or another. */
export const changes = new EventTarget();
const otherTabs = new BroadcastChannel("rokoko");
otherTabs.onmessage = ({ data }) => changed(data);

/** @param {{kind: string, id: string}} detail */
const changed = (detail) => changes.dispatchEvent(new CustomEvent("change", { detail }));

/** @param {{kind: string, id: string}} detail */
function announce(detail) {
  otherTabs.postMessage(detail);
  changed(detail);
}

/** Stands in where the browser forbids storage, until the page closes.
 * @type {Map<string, Row>} */
const memory = new Map();
/** @type {Promise<IDBDatabase | null> | undefined} */
let opening;
let hasOpened = false;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  try {
    const request = indexedDB.open("rokoko", STORE_VERSION);
    request.onupgradeneeded = () =>
      request.result.createObjectStore(ROWS, { keyPath: ["kind", "id"] });
    const database = await result(request);
    // A later version in another tab must be let in. Safari closes it by itself, on a locked phone.
    database.onversionchange = database.onclose = () => {
      database.close();
      opening = undefined;
    };
    hasOpened = true;
    return database;
  } catch (error) {
    if (!hasOpened && Object(error).name !== "VersionError") return null;
    opening = undefined;
    throw error;
  }
}

const database = () => (opening ??= open());

/** Whether what is played here will be gone when the page closes. */
export const isBlocked = async () => (await database()) === null;

/** It resolves once the transaction is on the disk.
 * @template T @param {IDBTransactionMode} mode @param {(rows: IDBObjectStore) => Promise<T>} work
 * @param {() => T} inMemory @returns {Promise<T>} */
async function transact(mode, work, inMemory) {
  const opened = await database();
  if (!opened) return inMemory();
  try {
    const transaction = opened.transaction(ROWS, mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return (await Promise.all([work(transaction.objectStore(ROWS)), ended]))[0];
  } catch (error) {
    // The connection may be what is broken.
    opened.close();
    opening = undefined;
    throw error;
  }
}

/** @param {string} kind @param {string} id @returns {Promise<Row | undefined>} */
export const get = (kind, id) =>
  transact(
    "readonly",
    (rows) => result(rows.get([kind, id])),
    () => memory.get(`${kind} ${id}`),
  );

/** @param {string} [kind] @returns {Promise<Row[]>} */
export const all = (kind) =>
  transact(
    "readonly",
    (rows) => result(rows.getAll(kind ? IDBKeyRange.bound([kind], [kind, []]) : null)),
    () => [...memory.values()].filter((row) => !kind || row.kind === kind),
  );

/** @param {string} kind @param {string} id */
export async function erase(kind, id) {
  await transact(
    "readwrite",
    (rows) => result(rows.delete([kind, id])),
    () => void memory.delete(`${kind} ${id}`),
  );
  announce({ kind, id });
}

/** Compare-and-swap: it is stored only over the revision that was read, or over nothing.
 * @param {Row} row @param {number | null} over @returns {Promise<boolean>} */
export async function put(row, over) {
  const { kind, id } = row;
  const follows = (/** @type {Row | undefined} */ old) => (old?.revision ?? null) === over;
  const stored = await transact(
    "readwrite",
    async (rows) => follows(await result(rows.get([kind, id]))) && !!(await result(rows.put(row))),
    () => follows(memory.get(`${kind} ${id}`)) && !!memory.set(`${kind} ${id}`, row),
  );
  if (stored) announce({ kind, id });
  return stored;
}
