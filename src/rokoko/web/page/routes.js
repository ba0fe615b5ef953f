// Where the page is, as `#/game/ID`: a fragment never reaches the server or another site.

import { ensurePlayer } from "./player.js";
import { saveGame } from "./storage.js";

/** The parts of the address: `["game", ID]`. A pasted link often brings its sentence's full stop. */
export const route = () =>
  location.hash
    .replace(/[^#/\w-].*/, "")
    .split("/")
    .slice(1);

/** @param {string} id */
export const gameLink = (id) => `#/game/${id}`;

/** Keeps a game with these seats' tokens, and goes to its table.
 * @param {string} id @param {string[]} tokens */
export function enterGame(id, tokens) {
  saveGame(id, tokens);
  location.hash = gameLink(id);
}

/** The game being made. @type {Promise<Created> | undefined} */
let pendingGame;

/** Makes a game and goes to its table. Asking again before that is shown makes no second one.
 * @param {() => Promise<Created>} create */
export function makeGame(create) {
  // A game can be played without a profile, which claims it later.
  pendingGame ??= ensurePlayer()
    .then(create, create)
    .then(async (game) => {
      const before = location.hash;
      const tokens = game.seats.flatMap((seat) => seat.token ?? []);
      enterGame(game.id, tokens);
      // The old screen stays, and takes taps, until the browser reports the new address.
      if (location.hash !== before)
        await new Promise((shown) => addEventListener("hashchange", shown, { once: true }));
      return game;
    })
    .finally(() => (pendingGame = undefined));
  return pendingGame;
}
