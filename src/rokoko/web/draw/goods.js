// Tiles and dresses, wherever they lie.

import { art, bale, bales, coin, figure, shield, sign } from "../art/art.js";
import { h, range } from "../page/dom.js";
import { listed, say, t } from "../page/words.js";
import { tileOf } from "./box.js";

/** The lower half of a tile. @param {string} trim */
export function trimOf(trim) {
  if (trim === "yarn" || trim === "lace") return art(trim);
  return [art("yarn"), sign(trim === "both" ? "+" : "/"), art("lace")];
}

/** @param {TableView} table @param {string} id @param {boolean} [real] rather than a picture of it */
export function tileFace(table, id, real = true) {
  const { silk, trim } = tileOf(table, id);
  return h(
    "span.tile-face",
    { key: id, "data-piece": real && `tile:${id}` },
    h("span.silk.row", bales(silk)),
    h("span.trim.row", trimOf(trim)),
  );
}

/** A tile kept as silk: its trim no longer counts. @param {TableView} table @param {string} id */
export const keptSilk = (table, id) =>
  h("span.bolt", { key: id, "data-piece": `tile:${id}` }, bales(tileOf(table, id).silk));

/** "2 yellow silk", for each colour. @param {Record<string, number>} silk */
export const silkInWords = (silk) =>
  Object.entries(silk).map(([colour, n]) =>
    say("game.silk.all", { bales: say(`game.silk.first.${colour}`, { n }) }),
  );

/** A bale for each colour, with how many there are. @param {Record<string, number>} silk */
export function silkByColour(silk) {
  const label = listed(silkInWords(silk)) || t("no_silk");
  const colours = Object.entries(silk).map(([colour, n]) => h("span.count", bale(colour), n));
  return h("span.silks", { role: "img", "aria-label": label }, colours);
}

/** One thing that a dress needs, so many times. Those that the viewer has are ticked.
 * @param {VNode} picture @param {number} count @param {number} had */
function needed(picture, count, had) {
  if (count <= 4)
    return range(count).map((n) => h("span.need", { class: n < had && "met" }, picture));
  const figures = had > 0 && had < count ? `${had}/${count}` : `${count}×`;
  return [sign(figures), h("span.need", { class: had === count && "met" }, picture)];
}

/** All that a dress is made of. @param {Dress} dress @param {Lacking | null} [lack] */
function needs({ silk, yarn = 0, lace = 0 }, lack) {
  const all = [
    ...Object.entries(silk).map(([colour, n]) =>
      needed(bale(colour), n, lack ? n - (lack.silk[colour] ?? 0) : 0),
    ),
    needed(art("yarn"), yarn, lack ? yarn - lack.yarn : 0),
    needed(art("lace"), lace, lack ? lace - lack.lace : 0),
  ].flat();
  const columns = all.length > 3 ? Math.ceil(all.length / 2) : all.length;
  return h("span.needs", { vars: { columns }, class: all.length > 3 && "tall" }, all);
}

/** A dress as it stands in a window. @param {Dress} dress @param {Child} [price] the window's
 * @param {Lacking | null} [lack] @param {Props} [props] the figure's */
export const dressFace = (dress, price, lack, props) => [
  h("span.glass", figure(dress, props)),
  price,
  dress.thimble && art("thimble-gold", "i mark"),
  needs(dress, lack),
  h(
    "span.worth",
    h("span", h("small", t("sale")), coin(dress.livres ?? 0)),
    h("span", h("small", t("at_ball")), shield(dress.prestige ?? 0)),
  ),
];
