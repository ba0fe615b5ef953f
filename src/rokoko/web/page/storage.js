// What this browser remembers: the tokens of its seats, preferences and drafts.

/** The values that localStorage refused, being blocked or full. Seats also go in `history.state`,
 * which outlives a reload and is not in the address. @type {Map<string, any>} */
const unsaved = new Map(history.state?.games ? [["games", history.state.games]] : []);

function keepSeats() {
  if (unsaved.has("games")) history.replaceState({ games: unsaved.get("games") }, "");
}
addEventListener("hashchange", keepSeats);

/** Whether a seat taken now will still be here once the tab is closed. */
export function canKeepSeats() {
  if (unsaved.has("games")) return false;
  remember("probe", "x".repeat(500));
  return !unsaved.has("probe");
}

/** @param {string} name @returns {any} null if there is none */
function stored(name) {
  try {
    return unsaved.has(name)
      ? unsaved.get(name)
      : JSON.parse(localStorage.getItem(`rokoko.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @template T @param {string} name @param {T} fallback @returns {T} */
export function recall(name, fallback) {
  const value = stored(name);
  const fits = typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback);
  return fits ? (value ?? fallback) : fallback;
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`rokoko.${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
    if (name === "games") keepSeats();
  }
}

/** @param {string} name */
export function forget(name) {
  unsaved.delete(name);
  localStorage.removeItem(`rokoko.${name}`);
}

/** The preferences and drafts that a copy carries. */
const COPIED = [
  ...["lang", "name", "pace", "hold", "marks", "remarks", "set", "effects", "music", "vibration"],
  ...["sound", "welcomed", "lesson", "pad", "pad_step", "pad_corrections"],
];

/** @param {string[]} [also] @returns {Record<string, unknown>} */
export const copiedSettings = (also = []) =>
  Object.fromEntries([...COPIED, ...also].map((name) => [name, stored(name) ?? undefined]));

/** Takes those of a copy that are not set here. @param {Record<string, unknown>} settings */
export function adoptSettings(settings) {
  for (const name of COPIED)
    if (name in settings && [null, ""].includes(stored(name))) remember(name, settings[name]);
}

/** Whether what was last remembered under that name will outlast the page. @param {string} name */
export const isKept = (name) => !unsaved.has(name);

/** Newest first. `ended` is when a finished one was last changed.
 * @returns {{id: string, tokens: string[], followed?: boolean, removed?: boolean, ended?: number}[]} */
export const savedGames = () => recall("games", []);

const setGames = (/** @type {ReturnType<typeof savedGames>} */ games) => remember("games", games);

/** @param {string} id */
export const tokensOf = (id) => savedGames().find((game) => game.id === id)?.tokens ?? [];

/** Adds to the tokens already held for that game. @param {string} id @param {string[]} tokens */
export function saveGame(id, tokens) {
  const game = { id, tokens: [...new Set([...tokensOf(id), ...tokens])] };
  setGames([game, ...savedGames().filter((other) => other.id !== id)]);
}

/** Saves a rematch with its game's tokens, only once, so that one that is forgotten stays so.
 * @param {string} id @param {string} rematch @returns {boolean} whether it is new here */
export function saveRematch(id, rematch) {
  const games = savedGames();
  const game = games.find((other) => other.id === id);
  if (!game || game.followed) return false;
  setGames(games.with(games.indexOf(game), { ...game, followed: true }));
  saveGame(rematch, game.tokens);
  return true;
}

/** The seats of older finished games are reached through History. */
const FINISHED_HELD = 200;

/** @param {Map<string, number>} ended when, by id */
export function markFinished(ended) {
  const games = savedGames().map((game) => ({ ...game, ended: ended.get(game.id) ?? game.ended }));
  const times = games.flatMap((game) => game.ended ?? []).sort((a, b) => b - a);
  const oldest = times[FINISHED_HELD] ?? 0;
  setGames(games.filter((game) => !game.ended || game.ended > oldest));
}

/** Takes a game off the home page's list, or puts it back. Its tokens are kept.
 * @param {string} id @param {boolean} removed */
export const removeGame = (id, removed) =>
  setGames(savedGames().map((game) => (game.id === id ? { ...game, removed } : game)));

/** @typedef {{seen: number, step: number, links: number, address: string, draft: string}} PerGame */

/** What is noted of a game: the move last seen, the move stepped to, the new links heard of,
 * the address that guests came by, and the chat's draft.
 * @template {keyof PerGame} K @param {K} what @param {string} id
 * @returns {PerGame[K] | undefined} */
export const recallForGame = (what, id) =>
  recall(what, /** @type {Record<string, any>} */ ({}))[id];

/** @template {keyof PerGame} K @param {K} what @param {string} id @param {PerGame[K]} [mark] */
export function rememberForGame(what, id, mark) {
  if (recallForGame(what, id) === mark) return;
  const listed = new Set(savedGames().map((game) => game.id));
  const kept = Object.entries(recall(what, {})).filter(([other]) => listed.has(other));
  remember(what, { ...Object.fromEntries(kept), [id]: mark });
}

/** @param {string} id */
export const forgetGame = (id) => setGames(savedGames().filter((game) => game.id !== id));
