// Links for other devices. Their secrets are in the fragment, which no request or log ever holds.

import { h } from "../page/dom.js";
import { shareable, sharedOrigin } from "../page/sharing.js";
import { cached } from "../page/views.js";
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
 * other devices reach, it offers the ways to get one.
 * @param {string[]} route @param {string} label @param {string} note what to do with it
 * @param {Child} [more] */
export function sharedLink(route, label, note, more) {
  if (!sharedOrigin()) return noLinkYet();
  const text = `${sharedOrigin()}/#/${route.join("/")}`;
  const { answer, problem } = cached("qr", { text });
  const words = h("div.stack", h("p", note), shareable(text, label), more);
  return h("div.buttons", h("div.qr-frame", answer ? qrCode(answer) : problem), words);
}
