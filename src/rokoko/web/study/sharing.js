// Text to pass on: shown, so that it can be read first, with buttons to copy and send it.

import { sharedOrigin } from "../online/links.js";
import { copyFrom, field, h } from "../page/dom.js";
import { notify } from "../page/notices.js";
import { about } from "../page/transport.js";
import { o } from "../page/words.js";

/** A place in this client, as others can reach it. @param {string} hash */
export async function address(hash) {
  const origin = sharedOrigin(await about());
  return origin ? `${origin}/${hash}` : new URL(hash, location.href.split("?")[0]).href;
}

/** @param {string} text @param {string} label @param {number} rows */
export function shareable(text, label, rows) {
  /** @param {Event} event */
  async function copy(event) {
    const box = field(event).closest(".shareable")?.querySelector("textarea");
    if (await copyFrom(box)) notify(o("copied"));
  }
  // Closing the system's sheet without choosing is no failure.
  const send = () => navigator.share({ text }).catch(() => {});
  return h(
    "div.shareable",
    null,
    h("textarea", { readonly: true, rows, value: text, "aria-label": label }),
    h(
      "div.buttons",
      null,
      h("button.button", { onclick: copy }, o("copy")),
      "share" in navigator && h("button.button", { onclick: send }, o("share")),
    ),
  );
}
