// The workshop, the warehouse, the employees for hire and the favour. Pieces keep their places
// through a round, and the seal of whoever has just taken one lies where it was.

import { art, coin, seal, shield } from "../art/art.js";
import { h, range } from "../page/dom.js";
import { t } from "../page/words.js";
import { dressOf } from "./box.js";
import { card } from "./cards.js";
import { dressFace, tileFace } from "./goods.js";
import {
  dressMarks,
  dressNotes,
  helpedBy,
  helping,
  isReady,
  lacking,
  outlookButton,
  toCome,
} from "./outlook.js";
import { allowed, capital, piece } from "./piece.js";
import { namesOf } from "./spaces.js";

const OFFER_SLOTS = 4;
/** A dress's or a tile's tip must leave these in view, since it marks pieces in them. */
const COMPARED = ".workshop, .warehouse";

/** @param {string} area @param {Child} note @param {...Child} children */
function section(area, note, ...children) {
  return h(
    `section.${area}`,
    { "aria-label": t(area) },
    h("div.heading.inline.loose", h("h2", t(area)), h("small.inline.hint", note)),
    ...children,
  );
}

/** The market as this round dealt it. A game begun in mid-round knows only the present one.
 * @param {TableView} table @returns {Dealt} */
const dealt = ({ log, view }) => log.findLast((event) => event.dealt)?.dealt ?? view;

/** The seal of the rival whose last turn took that piece. @param {TableView} table
 * @param {"sew" | "buy" | "hire"} verb @param {string | null} [id] */
function takenBy(table, verb, id) {
  const taking = [...table.lastTurns.values()]
    .flat()
    .find(({ type, dress, tile, card }) => type === verb && id === (dress ?? tile ?? card));
  return taking && h("span.taker", seal(taking.seat ?? 0));
}

/** @param {TableView} table @param {string | null} id @param {number} index */
function shopWindow(table, id, index) {
  const price = table.view.prices.workshop[index];
  if (!id)
    return h(
      "div.shop.bare",
      { key: index },
      h("span.glass", art("dress-form", "figure", { color: "#e9bf6270" })),
      coin(price),
      takenBy(table, "sew", dealt(table).workshop[index]),
    );
  const dress = dressOf(table, id);
  const lack = lacking(table, id);
  const notes = dressNotes(table, id);
  const title = `${capital(table.box.words.dresses[id])}. ${t("window_price", { n: price })}`;
  const about = {
    move: `sew ${id}`,
    title,
    spoken: `${title}. ${notes.join(" ")}`,
    lines: [notes.length ? h("strong", notes.join(" ")) : t("about_dress")],
    picture: () => h("span.shop", dressFace(dress, coin(price), lack)),
    related: () => helping(table, id).map((tile) => `tile:${tile}`),
    clear: COMPARED,
    props: {
      key: index,
      "data-can-sew": table.outlook.dresses[id].can_pay.join(" "),
      class: [
        isReady(table, id) && "ready",
        lack?.livres && "too-dear",
        helpedBy(table, table.view.tile ?? "", "keep").includes(id) &&
          table.offers.size &&
          "related",
      ],
    },
  };
  const face = dressFace(dress, coin(price), lack, { "data-piece": `dress:${id}` });
  return piece(table, ".shop", about, face, dressMarks(table, id));
}

/** @param {TableView} table @param {string} id @param {number} price */
function tile(table, id, price) {
  const helped = helpedBy(table, id);
  const about = {
    move: `buy ${id}`,
    title: `${capital(table.box.words.tiles[id])}. ${t("costs", { n: price })}`,
    lines: [
      !(table.compact && helped.length) && t("about_tile"),
      helped.length > 0 && h("strong", t("tile_helps", { n: helped.length })),
    ],
    picture: () => h("span.held-tile", tileFace(table, id, false)),
    related: () => helped.map((dress) => `dress:${dress}`),
    clear: COMPARED,
    props: { key: id },
  };
  return piece(table, ".tile", about, tileFace(table, id));
}

/** @param {TableView} table @param {string[]} tiles @param {number} index */
function drawer(table, tiles, index) {
  const offer = allowed(table, `buy ${tiles[0]}`);
  const price = offer ? -(offer.livres ?? 0) : table.view.prices.warehouse[index];
  const slots = range(table.box.board.segment_size).map((slot) => {
    const id = dealt(table).warehouse[index][slot];
    return tiles.includes(id) ? tile(table, id, price) : h("span.gap", takenBy(table, "buy", id));
  });
  const label = tiles.length > 0 && coin(price);
  const word = h("span.each", t(tiles.length ? (price ? "each" : "free") : "sold_out"));
  return h(
    "div.drawer",
    { class: slots.length % 2 && "odd" },
    h("div.tray", { vars: { count: slots.length } }, slots),
    h("div.front.row", art("flourish", "pull flip"), label, word, art("flourish", "pull")),
  );
}

/** @param {TableView} table @param {string | undefined} id */
function hired(table, id) {
  const { seat = null } = table.log.findLast((it) => it.type === "hire" && it.card === id) ?? {};
  if (seat === null) return h("div.gone");
  const words = h("span.by", t("hired_by", { name: namesOf(table, [seat]) }));
  return h("div.gone", takenBy(table, "hire", id) ?? seal(seat), words);
}

/** @param {TableView} table */
function employees(table) {
  const { hire, prices } = table.view;
  const lines = [`${t("hire_price", { n: prices.hire })} ${t("about_hire")}`];
  const slots = range(OFFER_SLOTS).map((slot) => {
    const id = dealt(table).hire[slot];
    return hire.includes(id) ? card(table, id, { move: `hire ${id}`, lines }) : hired(table, id);
  });
  return section(
    "hire",
    [
      !table.compact && outlookButton(table, toCome(table)),
      hire.length > 0 && [
        art("act-hire"),
        h("span.hire-note", t("hiring_costs")),
        coin(prices.hire),
      ],
    ],
    h("div.offer", slots),
  );
}

/** @param {TableView} table */
function favour(table) {
  const { favour: holder, round } = table.view;
  const last = round === table.state.rounds;
  const status = holder === null ? "" : t("favour_held", { name: namesOf(table, [holder]) });
  const about = {
    move: holder === null ? "favour" : undefined,
    anchor: "favour",
    title: t("queens_favour"),
    lines: [t(last ? "about_last_favour" : "about_favour"), status],
    picture: () => art("queen", "cameo"),
  };
  const gain =
    holder === null
      ? [
          h("span.row", coin("+5"), last && shield("+3")),
          !last && h("span.note", t("favour_start", { n: round + 1 })),
        ]
      : [seal(holder), h("span.note", status)];
  const face = [
    art("crest", "crest"),
    art("queen", "cameo"),
    h("span.text", h("b", t(table.compact ? "favour" : "the_queen")), h("span.gain", gain)),
  ];
  return section(
    "favour",
    null,
    piece(table, holder === null ? ".boon" : ".boon.held", about, face),
  );
}

/** @param {TableView} table */
export function market(table) {
  const { workshop, warehouse } = table.view;
  const windows = workshop.map((id, index) => shopWindow(table, id, index));
  const drawers = warehouse.map((tiles, index) => drawer(table, tiles, index));
  const row = { vars: { count: windows.length }, class: windows.length > 6 && "many" };
  return h(
    "div.market",
    section("workshop", t("workshop_note"), h("div.windows", row, windows)),
    section("warehouse", t("warehouse_note"), h("div.drawers", drawers)),
    employees(table),
    favour(table),
  );
}
