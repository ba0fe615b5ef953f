// Links for other devices. Their secrets are in the fragment, which no request or log ever holds.

import { h } from "../page/dom.js";
import { report } from "../page/notices.js";
import { shareable, sharedOrigin } from "../page/sharing.js";
import { about, ask } from "../page/transport.js";
import { o } from "../page/words.js";
import { noLinkYet } from "./hosting.js";

const QUIET_ZONE = 3;

/** @param {string[]} rows */
function qrCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "")),
  );
  const props = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": o("qr_code") };
  return h("svg.qr", props, h("path", { d: squares.join("") }));
}

/** A link to copy, send or scan. It follows the server's address, and while there is none that
 * other devices reach, it offers the ways to get one. */
export class Link {
  /** @type {About | undefined} */
  #server;
  /** @type {{url: string, picture?: VNode}} */
  #code = { url: "" };

  /** @param {string[]} parts its route @param {() => void} redraw */
  constructor(parts, redraw) {
    this.parts = parts;
    this.redraw = redraw;
    about().then((server) => {
      this.#server = server;
      redraw();
    }, report);
  }

  /** @param {string} url */
  async #encode(url) {
    this.#code = { url };
    const { rows } = await ask("qr", { text: url });
    if (url === this.#code.url) this.#code.picture = qrCode(rows);
    this.redraw();
  }

  /** @param {string} label @param {string} note what to do with it @param {Child} [more] */
  draw(label, note, more) {
    const origin = this.#server && sharedOrigin(this.#server);
    if (!origin) return this.#server && noLinkYet(this.#server);
    const url = `${origin}/#/${this.parts.join("/")}`;
    if (url !== this.#code.url) this.#encode(url).catch(report);
    const words = h("div", h("p", note), shareable(url, label), more);
    return h("div.shared", h("div.qr-frame", this.#code.picture), words);
  }
}
