// The player whom this browser's cookie names, where the adapter has players.

import { notify } from "./notices.js";
import { recall, remember, savedGames, saveGame, tokensOf } from "./storage.js";
import { ask, newQueue, newSecret, transport } from "./transport.js";
import { wordsOf } from "./words.js";

/** In place of a token: the seat of the cookie's player. */
export const ME = "me";
/** The most games that the adapter takes in one request. */
const BATCH = 100;

export const c = wordsOf("club");

/** The account as last fetched, if the player has a name. @type {Account | undefined} */
export let account;

/** Whether the adapter is known to have a profile for this browser, named or not. */
let known = false;

/** Sent with every `enrol`, so that two at once, or blocked cookies, make only one player. */
let enrolment = newSecret();

/** Stores the account that the adapter returned, and lists its games from other devices.
 * @param {Account | NoAccount} said @param {boolean} [asked] whether the person signed out here */
export async function adopt(said, asked = false) {
  const before = recall("player", "");
  account = said.player?.name ? said : undefined;
  known = !!said.player;
  if (before && before !== said.player?.id) {
    // The name goes too, or the next visit would make a new player with it.
    remember("name", "");
    remember("listed", []);
    remember("player", "");
    const games = savedGames().filter(({ tokens }) => `${tokens}` !== ME);
    remember("games", games);
    enrolment = newSecret();
    if (!said.player && said.signed_out) {
      forgetSeats();
      if (!asked) notify(c("signed_out"));
    }
  }
  if (!said.player) return;
  if (account && !recall("name", "")) remember("name", account.player.name);
  // Each game is added to the list only once, so that one which the person forgets stays off it.
  const listed = recall("listed", /** @type {string[]} */ ([]));
  for (const id of said.games.toReversed()) {
    if (!listed.includes(id) && !tokensOf(id).length) saveGame(id, [ME]);
  }
  remember("listed", said.games);
  if (before === said.player.id) return;
  const { id } = said.player;
  await claim(savedGames());
  remember("player", id);
}

/** Ties to the player the seats that this browser took before it had one.
 * @param {{id: string, tokens: string[]}[]} held */
export async function claim(held) {
  const games = held.flatMap(({ id, tokens }) =>
    tokens.some((token) => token !== ME) ? { id, tokens: tokens.slice(0, 10) } : [],
  );
  while (games.length) await ask("claim", { games: games.splice(0, BATCH) });
}

/** Calls run in order, so that an answer from before the cookie was set cannot come after it. */
const queue = newQueue();
const inTurn = (/** @type {() => unknown} */ work) => queue(() => transport.can.online && work());

/** Makes the player with the first name that is typed. It does nothing if there is one already.
 * @param {string} name */
export const enrol = (name) =>
  inTurn(async () => {
    if (name.trim() && !account) await adopt(await ask("enrol", { name, request: enrolment }));
  });

/** A visitor who has something to keep gets a profile, with no name until they type one. */
export const ensurePlayer = () =>
  inTurn(async () => known || adopt(await ask("enrol", { name: "", request: enrolment })));

/** Fetches the account. If there is none, a name typed earlier or a saved game makes one. */
export async function refreshAccount() {
  await inTurn(async () => adopt(await ask("account")));
  // A name that is no longer allowed waits for the next one typed.
  await enrol(recall("name", "")).catch(() => {});
  if (savedGames().length) await ensurePlayer().catch(() => {});
}

/** Clears all that leads to a player's seats, once this device is no longer theirs. */
export function forgetSeats() {
  for (const name of ["games", "summaries"]) remember(name, []);
  remember("progress", null);
  remember("push", false);
}
