// Employees' cards.

import { art, changes, inWords } from "../art/art.js";
import { employeePortrait } from "../art/portraits.js";
import { h } from "../page/dom.js";
import { listed, t } from "../page/words.js";
import { printed } from "./bonuses.js";
import { cardOf } from "./box.js";
import { piece } from "./piece.js";

/** The thimble is the master's alone: on a dress or a space it says that one is needed. */
const MARKS = { master: "thimble-gold", journeyman: "shears", apprentice: "button" };

/** A caption up to this long fits even a card in a phone's hand. */
const BRIEF = 38;

/** What a bonus that counts things would pay that seat now.
 * @param {TableView} table @param {Card} card @param {number | null} seat */
function paysNow(table, { id, bonus }, seat) {
  const varies = bonus?.kind === "staff" || bonus?.gains?.some((gain) => gain.per);
  const gains = seat === null ? undefined : table.standings.card_gains[seat]?.[id];
  return varies && gains && inWords(gains).length ? gains : undefined;
}

/** @param {TableView} table @param {string} id @param {number | null} seat whose gains it shows */
export function cardFace(table, id, seat) {
  const employee = cardOf(table, id);
  const { rank, crown } = employee;
  const peers = [...table.box.cards.values()].filter((other) => other.rank === rank);
  const [pictures, caption] = printed(employee);
  const now = paysNow(table, employee, seat);
  return h(
    `span.card-face.${rank}`,
    { key: id, class: (!table.compact || caption.length <= BRIEF) && "captioned" },
    h(
      "span.head",
      art("corner", "orn"),
      art("corner", "orn flip"),
      employeePortrait(rank, peers.indexOf(employee)),
      crown && art("crown", "i crowned"),
      now && h("span.pays", { "aria-hidden": true }, changes(now)),
    ),
    h("span.rank.row", art(MARKS[rank]), h("span", t(`rank_${rank}`))),
    h("span.icons.row", { "aria-hidden": true }, pictures),
    h("span.words", h("span", caption)),
  );
}

/** @param {TableView} table @param {string} id
 * @param {Partial<import("./piece.js").Piece> & {label?: string}} about
 * @param {number | null} [seat] */
export function card(table, id, about, seat = table.state.seat) {
  const employee = cardOf(table, id);
  const now = paysNow(table, employee, seat);
  const bonus = table.box.words.bonuses[id];
  const title = t(`rank_${employee.rank}`);
  const lines = [
    t(`about_${employee.rank}`),
    employee.bonus && t("bonus_is", { what: bonus }),
    now && t("pays_now", { what: listed(inWords(now)) }),
    ...(about.lines ?? []),
  ];
  const props = { key: id, ...about.props };
  const picture = () => h("span.card", cardFace(table, id, seat));
  return piece(
    table,
    ".card",
    { anchor: `card:${id}`, ...about, title, lines, picture, props, spoken: null },
    cardFace(table, id, seat),
    about.label && h("span.where", about.label),
  );
}
