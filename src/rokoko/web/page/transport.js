// The way to the door that holds the games. Nothing outside transport/ knows which door it is.

import { lang, t } from "./words.js";

/** It carries a sentence for the person, in the page's language. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status as in HTTP; 0 if the door was not reached */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @type {Transport} */
export let transport;

/** @param {Transport} given */
export const useTransport = (given) => (transport = given);

/** @param {Call} name @param {Args} [args] @param {AbortSignal} [signal] */
export const ask = (name, args, signal) => transport.call(name, { lang, ...args }, signal);

/** @type {About | undefined} */
let known;

/** The door's bots and limits.
 * @param {boolean} [anew] after it may have restarted @returns {Promise<About>} */
export async function about(anew) {
  if (anew || !known) known = await ask("about");
  return /** @type {About} */ (known);
}

/** Sends a file, unless it is plainly past the door's limit.
 * @param {Call} name @param {File} file @param {Args} [args] */
export async function upload(name, file, args) {
  const limit = (await about()).limits.upload;
  if (file.size > limit) {
    throw new Refusal(t("file_too_large", { name: file.name, n: Math.floor(limit / 1024) }), 413);
  }
  return ask(name, { ...args, file });
}
