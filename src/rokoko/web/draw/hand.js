// The person's cards: the hand, the supply to pick it from, or the staff to dismiss one of.

import { art } from "../art/art.js";
import { h, range } from "../page/dom.js";
import { t } from "../page/words.js";
import { inOrder, me } from "./box.js";
import { card } from "./cards.js";
import { objectOf, verbOf } from "./piece.js";
import { picksLeft } from "./prompt.js";

/** More cards than this lie in two rows. */
const ROW = 6;

/** @param {Child[]} cards @param {string} [kind] */
const spread = (cards, kind) =>
  h(
    "div.hand",
    {
      role: "group",
      "aria-label": t("your_cards"),
      class: [kind, cards.length > ROW && "crowd"],
      vars: { count: cards.length, half: Math.ceil(cards.length / 2) },
    },
    cards,
  );

/** Cards are marked here, and sent together once the hand is whole. @param {TableView} table */
export function supply(table) {
  const { hand, supply: reserve } = /** @type {Player} */ (me(table));
  const { picks } = table.choices;
  const held = inOrder(table, hand ?? []).map((id) =>
    card(table, id, { lines: [t("already_in_hand")], props: { class: "selected held" } }),
  );
  const free = inOrder(table, reserve ?? []).map((id) => {
    const barred = table.offers.get(`pick ${id}`)?.why;
    const open = !barred && picksLeft(table) > 0;
    const marked = picks.includes(id);
    const toggled = marked ? picks.filter((other) => other !== id) : [...picks, id];
    return card(table, id, {
      press: marked || open ? () => table.input.choose({ picks: toggled }) : undefined,
      lit: open && !marked,
      why: marked || open ? undefined : (barred ?? t("why_hand_full")),
      props: {
        class: marked ? "selected ticked" : !open && "spare",
        "aria-pressed": marked,
        "data-move": !marked && open && `pick ${id}`,
      },
    });
  });
  return spread([...held, ...free]);
}

/** @param {TableView} table */
export function dismissable(table) {
  const moves = [...table.offers.keys()].filter((move) => verbOf(move) === "dismiss");
  const ids = inOrder(table, moves.map(objectOf));
  const { hand, supply, discard } = /** @type {Player} */ (me(table));
  const piles = { played: [table.view.card], hand: hand ?? [], supply: supply ?? [], discard };
  const cards = Object.entries(piles).flatMap(([pile, held]) =>
    ids
      .filter((id) => held.includes(id) && (pile === "played" || id !== table.view.card))
      .map((id) =>
        card(table, id, {
          move: `dismiss ${id}`,
          label: t(`where_${pile}`),
          lines: [t(`where_${pile}_note`)],
        }),
      ),
  );
  return spread(cards);
}

/** @param {TableView} table */
export function hand(table) {
  const { view, state, offers, input } = table;
  const acting = state.seat !== null && view.to_move.includes(state.seat);
  const playing = acting ? view.card : null;
  const swappable = offers.size > 0 && view.step === "action" && state.can_undo;
  const cards = inOrder(table, [...(me(table)?.hand ?? []), playing]).map((id) => {
    if (id === playing)
      return card(table, id, { props: { class: "selected", "aria-current": true } });
    if (swappable) return card(table, id, { press: () => input.swap(id), lines: [t("swap_card")] });
    const move = !playing && view.step !== "pick" ? `use ${id}` : undefined;
    const { intent } = table.choices;
    const unfit = intent !== null && !table.outlook.cards_for[intent]?.includes(id);
    const lit = unfit ? false : undefined;
    return card(table, id, { move, lit, props: { class: (playing || unfit) && "spare" } });
  });
  const slots = range(me(table) ? state.hand_size - cards.length : 0).map(() =>
    h("span.vacant", art("shell")),
  );
  return spread([...cards, ...slots]);
}

/** On a compact table the cards still to play stay in view, beside a step's choices.
 * @param {TableView} table */
export function restOfHand(table) {
  const ids = inOrder(table, me(table)?.hand ?? []);
  const cards = ids.map((id) => card(table, id, {}));
  return table.compact && cards.length > 0 && spread(cards, "rest");
}

/** The card in play alone, beside the choice that it led to. @param {TableView} table @param {string} id */
export const inPlay = (table, id) =>
  spread([card(table, id, { props: { class: "selected" } })], "in-play");
