// Passing a link, a text or a picture on to other people.

import { download, field, h, render } from "./dom.js";
import { announce } from "./notices.js";
import { about } from "./transport.js";
import { o } from "./words.js";

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

/** The page's own address, which may be under any path. */
const here = () => new URL(".", document.baseURI).href.slice(0, -1);

/** The address by which friends reach this server, or null if they cannot. */
export const sharedOrigin = () => (LOOPBACK.test(location.hostname) ? about.share_url : here());

/** A place in this client, as others can reach it. @param {string} hash */
export function address(hash) {
  // A static host with no directory index has the page only by its name.
  const name = location.pathname.split("/").at(-1);
  return `${sharedOrigin() ?? here()}/${name}${hash}`;
}

/** Closing the system's share sheet without choosing is no failure. @param {ShareData} data */
const send = (data) => navigator.share(data).catch(() => {});

/** A home network's plain HTTP has no `navigator.clipboard`, so the selection is copied.
 * @param {Event} event */
function copy(event) {
  const button = field(event);
  /** @type {HTMLInputElement} */ (button.previousSibling).select();
  if (!document.execCommand("copy")) return;
  // Or the view would be drawn again, with the first label.
  event.stopPropagation();
  render(button, o("copied"));
  announce(o("copied"));
}

/** Shows a text, so that it can be read first, with buttons to copy and send it.
 * @param {string} text @param {string} label @param {number} [rows] none for a link on one line */
export function shareable(text, label, rows) {
  const onfocus = (/** @type {Event} */ event) => field(event).select();
  const box = { readonly: true, value: text, "aria-label": label, onfocus };
  const onclick = () => send(/^http\S+$/.test(text) ? { title: "Rokokó", url: text } : { text });
  return h(
    `div.shareable.${rows ? "buttons" : "inline"}`,
    rows ? h("textarea", { ...box, rows }) : h("input", { ...box, type: "text" }),
    h("button.button", { type: "button", onclick: copy }, o("copy")),
    "share" in navigator && h("button.button", { type: "button", onclick }, o("share")),
  );
}

/** Through the share sheet where there is one, and otherwise as a download. @param {File} file */
export function shareFile(file) {
  if (navigator.canShare?.({ files: [file] })) send({ files: [file] });
  else download(file.name, file);
}
