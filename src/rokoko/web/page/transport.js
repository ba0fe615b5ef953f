// Requests to the server. A refusal carries a sentence for the person, in the page's language.

import { lang, t } from "./words.js";

export class Refusal extends Error {
  /** @param {string} message @param {number} status 0 if the server was not reached */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * A GET, or a POST if there is a body.
 * @param {string} path after /api/
 * @param {{token?: string | null, query?: Record<string, string | number>, body?: object,
 *   signal?: AbortSignal}} options
 * @returns {Promise<any>}
 */
export async function ask(path, { token, query, body, signal } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const raw = body instanceof Blob;
  if (body) headers.set("Content-Type", raw ? "application/octet-stream" : "application/json");
  let response;
  try {
    response = await fetch(`/api/${path}?${new URLSearchParams({ lang, ...query })}`, {
      method: body ? "POST" : "GET",
      headers,
      signal,
      body: raw ? body : body && JSON.stringify(body),
    });
  } catch {
    throw new Refusal(t("unreachable"), 0);
  }
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  const detail = typeof answer?.detail === "string" ? answer.detail : t("unreachable");
  throw new Refusal(detail, response.status);
}

/** @type {About | undefined} */
let known;

/** The server's bots and limits.
 * @param {boolean} [anew] after it may have restarted @returns {Promise<About>} */
export async function about(anew) {
  if (anew || !known) known = await ask("web/about");
  return /** @type {About} */ (known);
}

/** Sends a file, unless it is plainly past the server's limit.
 * @param {string} path @param {File} file @param {Record<string, string>} [query] */
export async function upload(path, file, query) {
  const limit = (await about()).limits.upload;
  if (file.size > limit) {
    throw new Refusal(t("file_too_large", { name: file.name, n: Math.floor(limit / 1024) }), 413);
  }
  return ask(path, { body: file, query });
}
