// Every piece is a button: it glows and moves when its move is legal, and otherwise explains.

import { art, GOODS, inWords } from "../art/art.js";
import { h } from "../page/dom.js";
import { showTip } from "../page/tips.js";
import { listed, signed, t } from "../page/words.js";
import { TAB_OF } from "./layout.js";

/** @param {string} move */
export const verbOf = (move) => move.split(" ")[0];

/** What a move names: `r17` for `buy r17`. @param {string} move */
export const objectOf = (move) => move.slice(move.indexOf(" ") + 1);

/** The legal offers, of one verb or of all. @param {TableView} table @param {string} [verb] */
export function legal(table, verb) {
  const offers = [...table.offers.values()];
  return offers.filter((offer) => !offer.why && (!verb || verbOf(offer.move) === verb));
}

/** The offer of that move, if it is legal. @param {TableView} table @param {string} [move] */
export function allowed(table, move) {
  const offer = table.offers.get(move ?? "");
  return offer?.why ? undefined : offer;
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** The props of an element that has a picture in place of its name. @param {string} title */
export const titled = (title) => ({ "aria-label": title, tip: () => ({ title }) });

/** @param {string} kind @param {string} symbol @param {string} title @param {() => unknown} onclick */
export const iconButton = (kind, symbol, title, onclick) =>
  h(`button.${kind}`, { ...titled(title), onclick }, art(symbol));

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

/** Why a move is not even offered at this moment. @param {TableView} table @param {string} move */
function notNow({ view, state, offers, choices }, move) {
  if (state.is_over || state.seat === null) return undefined;
  if (verbOf(move) === "rent") return t("why_needs_dress");
  if (!offers.size) return t("why_not_your_turn");
  if (view.step === "pick") return t("why_hand_first");
  if (view.step !== "use") return t("why_step_first");
  return t(verbOf(move) in TAB_OF && !choices.guided ? "why_no_card" : "why_card_first");
}

/** Whether a piece can be touched now, and the card for it chosen after.
 * @param {TableView} table @param {string} move */
const awaitsCard = ({ offers, outlook, choices }, move) =>
  offers.size > 0 && !choices.guided && verbOf(move) in TAB_OF && move in outlook.cards_for;

/**
 * @typedef {Omit<Tip, "picture" | "related"> & {move?: string, anchor?: string, press?: () => void,
 *   lit?: boolean, spoken?: string | null, props?: Props, picture?: () => Child,
 *   related?: () => string[]}} Piece
 * `anchor` names it for motion and the log; `press` acts where there is no move to make.
 * `spoken` is its name for screen readers, by default its title; null where its own text serves.
 */

/** @param {TableView} table @param {Piece} about @returns {Tip} */
function tipOf(table, about) {
  const { move = "", title, lines = [], clear } = about;
  const offer = allowed(table, move);
  const effect = offer && outcome(offer);
  const open = !move || offer || about.press || awaitsCard(table, move);
  const barred = open ? undefined : (table.offers.get(move)?.why ?? notNow(table, move));
  return {
    title: capital(title),
    lines: [...lines, effect && h("strong", effect)],
    why: about.why ?? (barred && capital(barred)),
    // On the wide table every piece is large already.
    picture: table.compact && about.picture?.(),
    related: about.related?.(),
    clear,
  };
}

/** @param {TableView} table @param {string} selector its classes
 * @param {Piece} about @param {...Child} children */
export function piece(table, selector, about, ...children) {
  const { move = "", title, spoken = title, anchor, props } = about;
  const { input, choices } = table;
  const offer = allowed(table, move);
  const press = offer ? () => input.play(move) : about.press;
  const lit = about.lit ?? (offer && (!choices.focus || choices.focus === verbOf(move)));
  const early = awaitsCard(table, move);
  const look = (/** @type {Event} */ { currentTarget }) => {
    const again = move === choices.intent;
    if (early || choices.intent) input.choose({ intent: early && !again ? move : null });
    if (!again) showTip(currentTarget);
  };
  // A glowing space says what it would add to the person's score.
  const worth = !!offer?.worth && anchor?.startsWith("space:") && h("b", signed(offer.worth));
  return h(
    `button.piece${selector}`,
    {
      type: "button",
      "aria-disabled": !(press || early) || null,
      // Tab visits what can be done; the arrow keys reach everything.
      tabindex: lit || (press && !offer) ? 0 : -1,
      "data-move": offer?.move,
      "data-piece": anchor,
      onclick: press ?? look,
      tip: () => tipOf(table, about),
      ...props,
      class: [lit && "can", move === choices.intent && "intended", props?.class],
    },
    spoken === null ? children : [children.map(unspoken), h("span.unseen", capital(spoken))],
    lit && h("span.glow", { "aria-hidden": true }, worth),
  );
}

/** A part of the palace that only explains itself. On a compact table it is too small to be a
 * button. @param {TableView} table @param {string} selector @param {Piece} about @param {...Child} children */
export function plaque(table, selector, about, ...children) {
  if (!table.compact) return piece(table, selector, about, ...children);
  const props = {
    role: "img",
    "aria-label": about.spoken ?? about.title,
    "data-piece": about.anchor,
    tip: () => tipOf(table, about),
    onclick: (/** @type {Event} */ event) => showTip(event.currentTarget),
  };
  return h(`span${selector}`, props, ...children);
}
