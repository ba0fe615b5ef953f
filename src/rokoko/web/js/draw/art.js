// The symbols of art/pieces.svg, and the small tokens made of them.

import { h, range } from "../page/dom.js";
import { signed, t } from "../page/words.js";

export const SEAT_COLOURS = ["blue", "yellow", "violet", "red", "green"];
const LOOKS = ["", "auburn flip", "blond flip", "umber", "flip", "blond", "olive flip"];

/** The symbols go into the page itself, where the style sheets can colour them. */
export async function loadArt() {
  const text = await (await fetch("/static/art/pieces.svg")).text();
  document.body.append(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
}

/** @param {string} symbol @param {string} [classes] @param {Props} [props] */
export function art(symbol, classes = "i", props = {}) {
  return h(
    "svg",
    { class: classes, "aria-hidden": true, ...props },
    h("use", { href: `#${symbol}` }),
  );
}

/** @param {string} symbol @param {number | string} figure */
const token = (symbol, figure) =>
  h(
    `span.n.${symbol}`,
    { class: `${figure}`.length > 2 && "long" },
    art(symbol, ""),
    h("b", null, figure),
  );

/** A number on a coin is livres. @param {number | string} figure */
export const coin = (figure) => token("coin", figure);

/** A number on a shield is prestige. @param {number | string} figure */
export const shield = (figure) => token("shield", figure);

/** @param {number} seat */
export const seal = (seat) => art(`seal-${SEAT_COLOURS[seat]}`, "seal", { key: `seal${seat}` });

/** @param {string} colour */
export const bale = (colour) => art("bale", `i silk-${colour}`);

/** @param {string} text */
export const sign = (text) => h("em", null, text);

/** One picture for each bale. @param {Silk} silk */
export function bales(silk) {
  return Object.entries(silk).flatMap(([colour, count]) => range(count).map(() => bale(colour)));
}

/** @param {Amounts} amounts */
export function trims({ yarn = 0, lace = 0 }) {
  return [...range(yarn).map(() => art("yarn")), ...range(lace).map(() => art("lace"))];
}

/** A guest in a dress: the more prestige, the richer. The same dress always has the same wearer.
 * @param {Pick<Dress, "id" | "colour" | "prestige">} dress @param {Props} [props] */
export function figure({ id, colour, prestige = 0 }, props) {
  const cut = colour === "yellow" || colour === "red" ? "gown" : "coat";
  const finery = prestige > 3 ? "rich" : prestige < 3 ? "modest" : "";
  const look = LOOKS[[...id].reduce((sum, letter) => sum * 3 + letter.charCodeAt(0), 0) % 7];
  return art(cut, `figure ${cut} silk-${colour} ${finery} ${look}`, { key: id, ...props });
}

/** @type {(keyof Amounts)[]} */
export const GOODS = ["livres", "yarn", "lace", "prestige"];

/** Gains and costs as tokens. @param {Amounts} amounts */
export function changes(amounts) {
  return GOODS.map((good) => {
    const n = amounts[good];
    if (!n) return null;
    if (good === "livres") return coin(signed(n));
    return good === "prestige" ? shield(signed(n)) : [sign(signed(n)), art(good)];
  });
}

/** "3 livres", "1 lace": those that are not 0, without sign. @param {Amounts} amounts */
export function inWords(amounts) {
  return GOODS.flatMap((good) => {
    const n = Math.abs(amounts[good] ?? 0);
    return n ? t(`amount_${good}`, { n }) : [];
  });
}
