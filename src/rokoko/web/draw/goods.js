// Tiles and dresses, wherever they lie.

import { art, bales, coin, figure, shield, sign, trims } from "../art/art.js";
import { h } from "../page/dom.js";
import { t } from "../page/words.js";
import { tileOf } from "./box.js";

/** The lower half of a tile. @param {string} trim */
export function trimOf(trim) {
  if (trim === "yarn" || trim === "lace") return art(trim);
  return [art("yarn"), sign(trim === "both" ? "+" : "/"), art("lace")];
}

/** @param {Table} table @param {string} id */
export function tileFace(table, id) {
  const { silk, trim } = tileOf(table, id);
  return h(
    "span.tile-face",
    { key: id, "data-piece": `tile:${id}` },
    h("span.silk", null, bales(silk)),
    h("span.trim", null, trimOf(trim)),
  );
}

/** A tile kept as silk: its trim no longer counts. @param {Table} table @param {string} id */
export const keptSilk = (table, id) =>
  h("span.bolt", { key: id, "data-piece": `tile:${id}` }, bales(tileOf(table, id).silk));

/** All that a dress is made of. @param {Dress} dress */
function needs(dress) {
  const rows = [bales(dress.silk), trims(dress)];
  const lines = rows.flat().length > 4 ? rows : [rows.flat()];
  return h(
    "span.needs",
    null,
    lines.map((line) => line.length > 0 && h("span.row", null, line)),
  );
}

/** A dress as it stands in a window. @param {Dress} dress @param {Child} [price] the window's */
export const dressFace = (dress, price) => [
  h("span.glass", null, figure(dress, { "data-piece": `dress:${dress.id}` })),
  price,
  dress.thimble && art("thimble-gold", "mark"),
  needs(dress),
  h(
    "span.worth",
    null,
    h("span", null, t("sale"), coin(dress.livres ?? 0)),
    h("span", null, t("at_ball"), shield(dress.prestige ?? 0)),
  ),
];
