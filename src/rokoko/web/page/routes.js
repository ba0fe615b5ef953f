// Where the page is, as `#/game/ID`: a fragment never reaches the server or another site.

import { saveGame } from "./storage.js";

/** The parts of the address: `["game", ID]`. */
export const route = () => location.hash.split("/").slice(1);

/** @param {string} id */
export const gameLink = (id) => `#/game/${id}`;

/** Keeps a game with these seats' tokens, and goes to its table.
 * @param {string} id @param {string[]} tokens */
export function enterGame(id, tokens) {
  saveGame(id, tokens);
  location.hash = gameLink(id);
}

/** @param {Created} game */
export function enterCreated(game) {
  enterGame(
    game.id,
    game.seats.flatMap((seat) => seat.token ?? []),
  );
}
