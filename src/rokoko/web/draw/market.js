// The workshop, the warehouse, the employees for hire and the favour.

import { art, coin, seal, shield } from "../art/art.js";
import { h, range } from "../page/dom.js";
import { listed, t } from "../page/words.js";
import { dressOf, me } from "./box.js";
import { card } from "./cards.js";
import { dressFace, keptSilk, tileFace } from "./goods.js";
import { allowed, capital, piece } from "./piece.js";
import { namesOf } from "./spaces.js";

const OFFER_SLOTS = 4;

/** @param {string} area @param {Child} note @param {...Child} children */
function section(area, note, ...children) {
  return h(
    `section.${area}`,
    { "aria-label": t(area) },
    h("div.heading", null, h("h2", null, t(area)), h("small", null, note)),
    ...children,
  );
}

/** @param {Table} table @param {string | null} id @param {number} index */
function shopWindow(table, id, index) {
  const price = table.view.prices.workshop[index];
  if (!id)
    return h(
      "div.shop.bare",
      { key: index },
      h("span.glass", null, art("dress-form", "figure", { color: "#e9bf6270" })),
      coin(price),
    );
  const dress = dressOf(table, id);
  const about = {
    move: `sew ${id}`,
    title: `${capital(table.box.words.dresses[id])}. ${t("window_price", { n: price })}`,
    lines: [t("about_dress")],
    props: { key: index },
  };
  return piece(table, ".shop", about, dressFace(dress, coin(price)));
}

/** @param {Table} table @param {string[]} tiles @param {number} index */
function drawer(table, tiles, index) {
  const offer = allowed(table, `buy ${tiles[0]}`);
  const price = offer ? -(offer.livres ?? 0) : table.view.prices.warehouse[index];
  const slots = range(table.box.board.segment_size).map((slot) => {
    const id = tiles[slot];
    if (!id) return h("span.gap");
    const title = `${capital(table.box.words.tiles[id])}. ${t("costs", { n: price })}`;
    const about = { move: `buy ${id}`, title, lines: [t("about_tile")], props: { key: id } };
    return piece(table, ".tile", about, tileFace(table, id));
  });
  const label = tiles.length ? [coin(price), t(price ? "each" : "free")] : t("sold_out");
  return h(
    "div.drawer",
    null,
    h("div.tray", { vars: { count: slots.length } }, slots),
    h("div.front", null, art("flourish", "pull flip"), label, art("flourish", "pull")),
  );
}

/** @param {Table} table */
function employees(table) {
  const { hire, prices } = table.view;
  const lines = [t("hire_price", { n: prices.hire }), t("about_hire")];
  const opened = table.log.findLastIndex((event) => event.type === "round");
  const hired = table.log.slice(opened).filter((event) => event.type === "hire");
  const gaps = range(OFFER_SLOTS - hire.length).map((index) => {
    const seat = hired[index]?.seat ?? null;
    return h(
      "div.gone",
      null,
      seat !== null && [seal(seat), t("hired_by", { name: namesOf(table, [seat]) })],
    );
  });
  return section(
    "hire",
    hire.length > 0 && [t("hiring_costs"), coin(prices.hire)],
    h(
      "div.offer",
      null,
      hire.map((id) => card(table, id, { move: `hire ${id}`, lines })),
      gaps,
    ),
  );
}

/** @param {Table} table */
function favour(table) {
  const { favour: holder, round } = table.view;
  const last = round === table.state.rounds;
  const status = holder === null ? "" : t("favour_held", { name: namesOf(table, [holder]) });
  const about = {
    move: holder === null ? "favour" : undefined,
    anchor: "favour",
    title: t("queens_favour"),
    lines: [t(last ? "about_last_favour" : "about_favour"), status],
  };
  const gain =
    holder === null
      ? [
          h("span.row", null, coin("+5"), last && shield("+3")),
          !last && t("favour_start", { n: round + 1 }),
        ]
      : [seal(holder), h("span.name", null, status)];
  const face = [
    art("crest", "crest"),
    art("queen", "cameo"),
    h("span.text", null, h("b", null, t("the_queen")), h("span.gain", null, gain)),
  ];
  return section(
    "favour",
    null,
    piece(table, holder === null ? ".boon" : ".boon.held", about, face),
  );
}

/** Where the players' panels are on another tab, one's own silk stays beside the wares.
 * @param {Table} table */
function ownSilk(table) {
  const silk = me(table)?.silk ?? [];
  if (!silk.length) return null;
  const label = t("silk_kept", { what: listed(silk.map((id) => table.box.words.tiles[id])) });
  return h(
    "div.own-silk",
    { role: "img", "aria-label": label },
    t("your_silk"),
    silk.map((id) => keptSilk(table, id)),
  );
}

/** @param {Table} table */
export function market(table) {
  const { workshop, warehouse } = table.view;
  const windows = workshop.map((id, index) => shopWindow(table, id, index));
  const drawers = warehouse.map((tiles, index) => drawer(table, tiles, index));
  return h(
    "div.market",
    null,
    ownSilk(table),
    section(
      "workshop",
      t("workshop_note"),
      h(
        "div.windows",
        { vars: { count: windows.length }, class: windows.length > 6 && "many" },
        windows,
      ),
    ),
    section("warehouse", t("warehouse_note"), h("div.drawers", null, drawers)),
    employees(table),
    favour(table),
  );
}
