// The help to plan. Every fact comes with the frame: this only words and pictures it.

import { art, coin, inWords, seal } from "../art/art.js";
import { openDialog } from "../dialogs/dialogs.js";
import { h } from "../page/dom.js";
import { listed, t } from "../page/words.js";
import { me } from "./box.js";
import { cardFace } from "./cards.js";
import { silkInWords } from "./goods.js";
import { namesOf } from "./spaces.js";

const NUMERALS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];

/** @param {number} level */
const numeral = (level) => NUMERALS[level - 1] ?? `${level}`;

/** What the viewer lacks for a dress, if that is to be marked. On a shared screen it must not tell
 * of a hand that is put away. @param {TableView} table @param {string} id */
export function lacking(table, id) {
  const lack = table.marks && table.curtain === null ? table.outlook.dresses[id].lacking : null;
  return lack && table.shared && !table.offers.size ? { ...lack, card: false } : lack;
}

/** Whether the viewer has the means, and a card to sew it with. @param {TableView} table @param {string} id */
export const isReady = (table, id) =>
  table.outlook.dresses[id].can_pay.includes(table.state.seat ?? -1) &&
  lacking(table, id)?.card === false;

/** The seals of those who could pay for a dress, and the sign that it leaves.
 * @param {TableView} table @param {string} id */
export function dressMarks(table, id) {
  const { can_pay, leaves } = table.outlook.dresses[id];
  if (!table.marks) return null;
  return [h("span.makers", can_pay.map(seal)), leaves && art("hourglass", "i leaving-mark")];
}

/** The same in words. @param {TableView} table @param {string} id @returns {string[]} */
export function dressNotes(table, id) {
  const { can_pay, leaves } = table.outlook.dresses[id];
  if (!table.marks) return [];
  const lack = lacking(table, id);
  const short = lack ? [...silkInWords(lack.silk), ...inWords(lack)] : [];
  const others = can_pay.filter((seat) => seat !== table.state.seat);
  const notes = [
    short.length > 0 && t("you_lack", { what: listed(short) }),
    lack && !short.length && t(lack.card ? "you_lack_card" : "you_can_sew"),
    others.length > 0 && t("rivals_can_sew", { names: namesOf(table, others), n: others.length }),
    leaves && t("dress_leaves"),
  ];
  return notes.flatMap((note) => note || []);
}

/** The dresses that a tile brings nearer, taken in one way or in any.
 * @param {TableView} table @param {string} tile @param {string} [use] */
export function helpedBy(table, tile, use) {
  const uses = (table.marks && table.outlook.nearer[tile]) || {};
  return use ? (uses[use] ?? []) : [...new Set(Object.values(uses).flat())];
}

/** The tiles that bring a dress nearer. @param {TableView} table @param {string} dress */
export const helping = (table, dress) =>
  Object.keys(table.outlook.nearer).filter((tile) => helpedBy(table, tile).includes(dress));

/** @param {TableView} table */
function discardsNote({ outlook }) {
  const n = outlook.discards_return;
  return n === null ? t("discards_never") : t("discards_return", { n });
}

/** @param {TableView} table */
function openOutlook(table) {
  const player = me(table);
  const { to_come: levels } = table.outlook;
  /** @param {string} id */
  const face = (id) => h("li.card", cardFace(table, id, null));
  openDialog("staff", () => ({
    title: t("outlook"),
    body: [
      player && h("p", t("income_is", { n: player.income }), " ", discardsNote(table)),
      h("p.hint", t(levels.length ? "about_to_come" : "none_to_come")),
      levels.map(({ level, cards }) => [
        h("h3", t("employee_level", { level: numeral(level), n: cards.length })),
        h("ul.pile", cards.map(face)),
      ]),
    ],
  }));
}

/** The next income, and when the discards return. @param {TableView} table */
export function ownOutlook(table) {
  const player = me(table);
  const n = table.outlook.discards_return;
  return (
    player && [
      h("span.fact", h("small", t("income")), coin(`+${player.income}`)),
      h(
        "span.fact",
        { role: "img", "aria-label": discardsNote(table) },
        h("small", t("discards_back")),
        h("b", n === null ? "–" : t("in_round", { n })),
      ),
    ]
  );
}

/** How many employees of each level are still in the pile. @param {TableView} table */
export function toCome({ outlook }) {
  const levels = outlook.to_come.map(({ level, cards }) => ({
    level: numeral(level),
    n: cards.length,
  }));
  const label = listed(levels.map((it) => t("employee_level", it)));
  return (
    levels.length > 0 &&
    h(
      "span.to-come.row",
      { role: "img", "aria-label": `${t("to_come")}: ${label}` },
      h("small", t("to_come")),
      levels.map(({ level, n }) => h("span.in-pile.row", h("i", level), n)),
    )
  );
}

/** Facts that open the whole outlook when touched. @param {TableView} table @param {...Child} facts */
export const outlookButton = (table, ...facts) =>
  table.marks &&
  table.choices.scored === null &&
  facts.some(Boolean) &&
  h(
    "button.outlook.inline.loose",
    { onclick: () => openOutlook(table) },
    h("span.unseen", t("outlook")),
    facts,
  );
