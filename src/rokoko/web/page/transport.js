// The way to the adapter that holds the games. Nothing outside transport/ knows which adapter it is.

import { recall, remember } from "./storage.js";
import { lang, t } from "./words.js";

/** A failed call. Its message is a sentence for the person, in the page's language. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status as in HTTP; 0 if the adapter was not reached
   * @param {string} [key] the kind of refusal */
  constructor(message, status, key) {
    super(message);
    this.status = status;
    this.key = key;
  }
}

/** @type {Transport} */
export let transport;

/** @param {Transport} given */
export const useTransport = (given) => (transport = given);

/** Calls one of the service's use cases. It rejects with a `Refusal`.
 * @template {Call} Name @param {Name} name
 * @param {{} extends Args<Name> ? [Args<Name>?, AbortSignal?] : [Args<Name>, AbortSignal?]} rest */
export const ask = (name, ...[args, signal]) =>
  /** @type {Promise<Answer<Name>>} */ (transport.call(name, { lang, ...args }, signal));

/** The adapter's bots, limits and address. It is filled in with the words, before any page is shown. */
export const about = /** @type {About} */ ({});

/** Sends a file, unless it is plainly past the adapter's limit.
 * @template {Call} Name @param {Name} name @param {File} file */
export async function upload(name, file) {
  const limit = about.limits.upload;
  if (file.size > limit) {
    throw new Refusal(t("file_too_large", { name: file.name, n: Math.floor(limit / 1024) }), 413);
  }
  return /** @type {Promise<Answer<Name>>} */ (transport.call(name, { lang, file }));
}

/** Makes a queue: each piece of work that it is given waits until the one before has ended. */
export function newQueue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @template T @param {() => T | Promise<T>} work */
  return function inTurn(work) {
    const done = last.then(work);
    last = done.catch(() => {});
    return done;
  };
}

export const newSecret = () => crypto.getRandomValues(new Uint32Array(6)).join("-");

/** The last call that got no answer, and the secret that it was sent with. */
const unanswered = () => recall("request", { wish: "", request: "" });

/** @param {string} identity */
export const isUnanswered = (identity) => unanswered().wish === identity;

/** For calls that make a game or take a seat. If the answer is lost, asking again, even after a
 * reload, gives that same game or seat.
 * @template {Call} Name @param {Name} name @param {Args<Name> & {file?: Blob}} args
 * @param {string} [identity] what makes two calls the same */
export async function askOnce(
  name,
  args,
  identity = JSON.stringify([name, args, args.file?.size]),
) {
  if (!isUnanswered(identity)) remember("request", { wish: identity, request: newSecret() });
  try {
    const answer = await transport.call(name, { lang, ...args, request: unanswered().request });
    remember("request", null);
    return /** @type {Answer<Name>} */ (answer);
  } catch (error) {
    const refused = error instanceof Refusal && error.status >= 400 && error.status < 500;
    if (refused) remember("request", null);
    throw error;
  }
}
