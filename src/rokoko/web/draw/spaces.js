// What the palace and the garden share: decoration spaces and majorities.

import { coin, seal, shield } from "../art/art.js";
import { h } from "../page/dom.js";
import { listed, t } from "../page/words.js";
import { capital, piece, plaque } from "./piece.js";
import { isNews } from "./turns.js";

/** @param {TableView} table @param {number[]} seats */
export const namesOf = (table, seats) => listed(seats.map((seat) => table.state.seats[seat].name));

/**
 * A space to fund: its price while free, then its owner's seal.
 * @param {TableView} table @param {string} selector @param {string} name as in a move
 * @param {Decoration} space @param {...Child} children
 */
export function decoration(table, selector, name, space, ...children) {
  const owner = table.view.decorations[name];
  const free = owner === undefined;
  const move = `fund ${name}`;
  const offer = table.offers.get(move);
  const price = offer && !offer.why ? -(offer.livres ?? 0) : space.cost;
  const status = free
    ? t("costs", { n: price })
    : t("funded_by", { name: namesOf(table, [owner]) });
  const { spaces, space_notes } = table.box.words;
  const title = `${capital(spaces[name])}. ${status}`;
  const prestige = !!space.prestige && t("amount_prestige", { n: space.prestige });
  const about = {
    move: free ? move : undefined,
    anchor: `space:${name}`,
    title,
    spoken: [title, prestige, space_notes[name]].filter(Boolean).join(". "),
    lines: [t(`about_${name.split(".")[0]}`, { n: space.multiplier ?? 0 })],
    props: { class: [free ? "free" : "owned", isNews(table, name) && "news"] },
  };
  const tag = h(
    "span.tag.row",
    free ? coin(price) : seal(owner),
    !!space.prestige && shield(space.prestige),
  );
  return piece(table, selector, about, ...children, tag);
}

/**
 * What first and second place pay, and who holds them now.
 * @param {TableView} table @param {number[]} points @param {Majority} leaders
 * @param {string} title @param {string} rule
 */
export function majority(table, points, leaders, title, rule) {
  const holders = table.view.players.length > 2 ? [leaders.first, leaders.second] : [leaders.first];
  const lines = holders.map((seats, place) =>
    t(`place_${place + 1}`, { n: points[place], who: namesOf(table, seats) || t("nobody") }),
  );
  const places = holders.map((seats, place) =>
    h(
      "span.place.row",
      t(`ordinal_${place + 1}`),
      shield(points[place]),
      h("span.who", seats.map(seal)),
    ),
  );
  const spoken = [title, ...lines].join(". ");
  return plaque(table, ".majority", { title, lines: [...lines, rule], spoken }, places);
}
