// Links for other devices. Their secrets are in the fragment, which no request or log ever holds.

import { copyFrom, field, h } from "../page/dom.js";
import { announce, report } from "../page/notices.js";
import { about, ask } from "../page/transport.js";
import { o } from "../page/words.js";

const QUIET_ZONE = 3;
const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

/** The page's own address, which may be under any path. */
const here = () => new URL(".", document.baseURI).href.slice(0, -1);

/** The address by which friends reach this server, or null if they cannot. @param {About} server */
export const sharedOrigin = (server) =>
  LOOPBACK.test(location.hostname) ? server.share_url : here();

/** @param {About} server */
export const unreachableNote = (server) =>
  !sharedOrigin(server) &&
  h(
    "p.caution",
    null,
    o("only_here"),
    " ",
    h("code", null, `${server.program} serve --host 0.0.0.0`),
  );

/** @param {string[]} rows */
function qrCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "")),
  );
  const props = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": o("qr_code") };
  return h("svg.qr", props, h("path", { d: squares.join("") }));
}

/** A link to copy, send or scan. */
export class Link {
  #url = "";
  /** @type {VNode | undefined} */
  #code;
  #copied = false;

  /** @param {string[]} parts its route @param {() => void} redraw */
  constructor(parts, redraw) {
    this.redraw = redraw;
    this.#load(parts).catch(report);
  }

  /** @param {string[]} parts */
  async #load(parts) {
    this.#url = `${sharedOrigin(await about()) ?? here()}/#/${parts.join("/")}`;
    this.redraw();
    this.#code = qrCode((await ask("qr", { text: this.#url })).rows);
    this.redraw();
  }

  /** @param {Event} event */
  async #copy(event) {
    this.#copied = await copyFrom(field(event).parentElement?.querySelector("input"));
    if (this.#copied) announce(o("copied"));
    this.redraw();
  }

  code() {
    return h("div.qr-frame", null, this.#code);
  }

  /** @param {string} label */
  field(label) {
    const input = {
      type: "text",
      readonly: true,
      value: this.#url,
      "aria-label": label,
      onfocus: (/** @type {Event} */ event) => field(event).select(),
    };
    const copy = { type: "button", onclick: (/** @type {Event} */ event) => this.#copy(event) };
    // Closing the system's sheet without choosing is no failure.
    const send = () => navigator.share({ title: "Rokokó", url: this.#url }).catch(() => {});
    return h(
      "div.link-field",
      null,
      h("input", input),
      h("button.button", copy, o(this.#copied ? "copied" : "copy")),
      "share" in navigator && h("button.button", { type: "button", onclick: send }, o("share")),
    );
  }
}
