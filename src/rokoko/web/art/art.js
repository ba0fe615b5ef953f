// The symbols of art/pieces.svg, and the small tokens made of them.

import { h, range } from "../page/dom.js";
import { signed, t } from "../page/words.js";
import { SILKS, WEARERS } from "./paints.js";
import { isPicture, picture } from "./pictures.js";

export const SEAT_COLOURS = ["blue", "yellow", "violet", "red", "green"];

/** A description that is the very same object is skipped when redrawing. @type {Map<string, VNode>} */
const made = new Map();

/** @param {string} symbol @param {string} [classes] @param {import("./paints.js").Paint} [paint]
 * @param {Props} [props] */
export function art(symbol, classes = "i", paint, props) {
  const key = symbol + classes + (paint || props ? JSON.stringify([paint, props]) : "");
  let node = made.get(key);
  if (!node) {
    const common = { "aria-hidden": true, ...props };
    node = isPicture(symbol)
      ? h("svg", { ...common, class: [classes, picture(symbol, paint)] })
      : h("svg", { ...common, class: classes }, h("use", { href: `#${symbol}` }));
    made.set(key, node);
  }
  return node;
}

/** @param {string} symbol @param {number | string} figure */
const token = (symbol, figure) =>
  h(`span.n.${symbol}`, { class: [picture(symbol), `${figure}`.length > 2 && "long"] }, figure);

/** A number on a coin is livres. @param {number | string} figure */
export const coin = (figure) => token("coin", figure);

/** A number on a shield is prestige. @param {number | string} figure */
export const shield = (figure) => token("shield", figure);

/** @param {number} seat */
export const seal = (seat) =>
  art(`seal-${SEAT_COLOURS[seat]}`, "seal", undefined, { key: `seal${seat}` });

/** @param {string} colour */
export const bale = (colour) => art("bale", "i bale", SILKS[colour]);

/** @param {string} text */
export const sign = (text) => h("em", text);

/** One picture for each, or a figure where there are too many to count at a glance.
 * @param {VNode} picture @param {number} count */
const heap = (picture, count) =>
  count > 4 ? [sign(`${count}×`), picture] : range(count).map(() => picture);

/** @param {Silk} silk */
export const bales = (silk) =>
  Object.entries(silk).flatMap(([colour, count]) => heap(bale(colour), count));

/** @param {Amounts} amounts */
export const trims = ({ yarn = 0, lace = 0 }) => [
  ...heap(art("yarn"), yarn),
  ...heap(art("lace"), lace),
];

/** A guest in a dress: the more prestige, the richer. The same dress always has the same wearer.
 * @param {Pick<Dress, "id" | "colour" | "prestige">} dress @param {Props} [props] */
export function figure({ id, colour, prestige = 0 }, props) {
  const cut = colour === "yellow" || colour === "red" ? "gown" : "coat";
  const look = [...id].reduce((sum, letter) => (sum * 3 + letter.charCodeAt(0)) % 1000, 0);
  const finery = { fine: Number(prestige > 2), rich: Number(prestige > 3) };
  const paint = { ...SILKS[colour], ...WEARERS[look % WEARERS.length], ...finery };
  return art(cut, `figure ${cut} ${look % 2 ? "flip" : ""}`, paint, { key: id, ...props });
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
