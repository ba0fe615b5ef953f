// What this browser remembers: its games with their seat tokens, and a few preferences.

/** Stands in where the browser forbids storage, until the page closes. */
const memory = new Map();

/** @template T @param {string} name @param {T} fallback @returns {T} */
export function recall(name, fallback) {
  if (memory.has(name)) return memory.get(name);
  try {
    const value = JSON.parse(localStorage.getItem(`rokoko.${name}`) ?? "null");
    const fits =
      typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback);
    return fits ? (value ?? fallback) : fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`rokoko.${name}`, JSON.stringify(value));
  } catch {
    memory.set(name, value);
  }
}

/** Newest first. @returns {{id: string, tokens: string[], followed?: boolean}[]} */
export const savedGames = () => recall("games", []);

/** @param {string} id */
export const tokensOf = (id) => savedGames().find((game) => game.id === id)?.tokens ?? [];

/** Adds to the tokens already held for that game. @param {string} id @param {string[]} tokens */
export function saveGame(id, tokens) {
  const game = { id, tokens: [...new Set([...tokensOf(id), ...tokens])] };
  remember("games", [game, ...savedGames().filter((other) => other.id !== id)]);
}

/** A game's tokens hold in its rematch. That is listed only once, so that it can be forgotten.
 * @param {string} id @param {string} rematch @returns {boolean} whether it is new here */
export function saveRematch(id, rematch) {
  const games = savedGames();
  const game = games.find((other) => other.id === id);
  if (!game || game.followed) return false;
  remember("games", games.with(games.indexOf(game), { ...game, followed: true }));
  saveGame(rematch, game.tokens);
  return true;
}

/** @param {string} id */
export function forgetGame(id) {
  remember(
    "games",
    savedGames().filter((game) => game.id !== id),
  );
}
