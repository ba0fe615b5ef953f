// Every piece is a button: it glows and moves when its move is legal, and otherwise explains.

import { GOODS, inWords } from "../art/art.js";
import { h } from "../page/dom.js";
import { showTip } from "../page/tips.js";
import { listed, signed, t } from "../page/words.js";

/** @param {string} move */
export const verbOf = (move) => move.split(" ")[0];

/** What a move names: `r17` for `buy r17`. @param {string} move */
export const objectOf = (move) => move.slice(move.indexOf(" ") + 1);

/** The legal offers, of one verb or of all. @param {Table} table @param {string} [verb] */
export function legal(table, verb) {
  const offers = [...table.offers.values()];
  return offers.filter((offer) => !offer.why && (!verb || verbOf(offer.move) === verb));
}

/** The offer of that move, if it is legal. @param {Table} table @param {string} [move] */
export function allowed(table, move) {
  const offer = table.offers.get(move ?? "");
  return offer?.why ? undefined : offer;
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Bare figures mean nothing when read aloud. @param {Child} child @returns {Child} */
function unspoken(child) {
  if (Array.isArray(child)) return child.map(unspoken);
  if (!child || typeof child !== "object" || child.props["aria-hidden"]) return child;
  return { ...child, props: { ...child.props, "aria-hidden": true } };
}

/** @param {Offer} offer */
function outcome(offer) {
  /** @param {number} direction */
  const part = (direction) =>
    inWords(
      Object.fromEntries(GOODS.map((good) => [good, Math.max(0, direction * (offer[good] ?? 0))])),
    );
  const [paid, gained] = [part(-1), part(1)];
  return [
    paid.length > 0 && t("you_pay", { what: listed(paid) }),
    gained.length > 0 && t("you_gain", { what: listed(gained) }),
    offer.worth && t("worth", { points: signed(offer.worth) }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Why a move is not even offered at this moment. @param {Table} table @param {string} move */
function notNow({ view, state, offers }, move) {
  if (state.is_over || state.seat === null) return undefined;
  if (verbOf(move) === "rent") return t("why_needs_dress");
  if (!offers.size) return t("why_not_your_turn");
  if (view.step === "pick") return t("why_hand_first");
  return t(view.step === "use" ? "why_card_first" : "why_step_first");
}

/**
 * @typedef {Tip & {move?: string, anchor?: string, press?: () => void, lit?: boolean,
 *   spoken?: string | null, props?: Props}} Piece
 * `anchor` names it for motion and the log; `press` acts where there is no move to make.
 * `spoken` is its name for screen readers, by default its title; null where its own text serves.
 */

/** @param {Table} table @param {string} selector its classes
 * @param {Piece} about @param {...Child} children */
export function piece(table, selector, about, ...children) {
  const { move, title, spoken = title, lines = [], anchor, props } = about;
  const offer = allowed(table, move);
  const { focus } = table.choices;
  const press = offer ? () => table.input.play(offer.move) : about.press;
  const barred = move && !press ? (table.offers.get(move)?.why ?? notNow(table, move)) : undefined;
  const why = about.why ?? (barred && capital(barred));
  const effect = offer && outcome(offer);
  const lit = about.lit ?? (offer && (!focus || focus === verbOf(offer.move)));
  // A glowing space says what it would add to the person's score.
  const worth = !!offer?.worth && anchor?.startsWith("space:") && h("b", null, signed(offer.worth));
  return h(
    `button.piece${selector}`,
    {
      type: "button",
      "aria-disabled": !press || null,
      // Tab visits what can be done; the arrow keys reach everything.
      tabindex: lit || (press && !offer) ? 0 : -1,
      "data-move": offer?.move,
      "data-piece": anchor,
      onclick: press ?? ((/** @type {Event} */ event) => showTip(event.currentTarget)),
      tip: () => ({
        title: capital(title),
        lines: [...lines, effect && h("strong", null, effect)],
        why,
      }),
      ...props,
      class: [lit && "can", props?.class],
    },
    spoken === null ? children : [children.map(unspoken), h("span.unseen", null, capital(spoken))],
    lit && h("span.glow", { "aria-hidden": true }, worth),
  );
}
