// The bar above the table, and on narrow screens the tabs.

import { art, seal, shield } from "../art/art.js";
import { h, range } from "../page/dom.js";
import { t } from "../page/words.js";
import { languageSwitch, openMenu } from "../sheets/menu.js";
import { openRules } from "../sheets/rules.js";
import { me } from "./box.js";
import { legal, verbOf } from "./piece.js";
import { purse } from "./players.js";

/** The tab that holds the targets of each kind of move. @type {Record<string, string>} */
export const TAB_OF = {
  rent: "palace",
  fund: "palace",
  buy: "market",
  sew: "market",
  hire: "market",
  favour: "market",
};

/** @param {string} symbol @param {string} title @param {() => void} onclick */
const tool = (symbol, title, onclick) =>
  h(
    `button.tool.${symbol}-tool`,
    { "aria-label": title, onclick, tip: () => ({ title }) },
    art(symbol),
  );

/** Only a running game of one's own against bots can be studied from the menu.
 * @param {Table} table */
function wayToStudy({ state, study, input }) {
  const alone = state.seats.filter((seat) => !seat.bot).length === 1;
  const counts = state.options.rated || state.options.league;
  if (study || !alone || counts || state.is_over || state.seat === null) return null;
  return () => input.study();
}

/** @param {Table} table */
export function header(table) {
  const { round } = table.view;
  const { rounds } = table.state;
  const player = me(table);
  const pips = range(rounds).map((index) =>
    h("span.pip", { class: index + 1 < round ? "past" : index + 1 === round && "now" }, index + 1),
  );
  const label = t("round_of", { n: round, rounds });
  return h(
    "header.top",
    null,
    h("h1", null, h("a", { href: "#" }, "Rokokó")),
    h(
      "div.rounds",
      {
        role: "img",
        "aria-label": label,
        tip: () => ({ title: label, lines: [t("about_rounds")] }),
      },
      h("span.word", null, t("round")),
      h("span.pips", null, pips),
      h("span.total", null, `/ ${rounds}`),
    ),
    player && h("div.purse", null, purse(player, table.state.seat ?? 0)),
    table.study && h("div.study-bar", null, table.study.bar),
    h("div.slot", { "data-slot": "header" }),
    languageSwitch(),
    tool("book", t("rules"), openRules),
    tool("menu", t("menu"), () =>
      openMenu(table.state.set, () => table.input.redraw(), wayToStudy(table)),
    ),
  );
}

/** The person's colour and score, which are otherwise behind a tab. @param {Table} table */
function ownStanding({ state: { seat }, standings, choices }) {
  // At the ball it would give the result away.
  if (seat === null || choices.scored !== null) return null;
  const n = standings.scores[seat].total;
  return h(
    "span.standing",
    { role: "img", "aria-label": t("score_now", { n }) },
    seal(seat),
    shield(n),
  );
}

/** Each tab counts the legal moves that lie behind it. @param {Table} table */
export function tabs(table) {
  const { choices, input } = table;
  const verbs = legal(table).map((offer) => verbOf(offer.move));
  const lit = verbs.filter((verb) => !choices.focus || verb === choices.focus);
  const buttons = ["palace", "market", "players"].map((tab) => {
    const n = lit.filter((verb) => TAB_OF[verb] === tab).length;
    return h(
      "button",
      { "aria-pressed": choices.tab === tab, "data-tab": tab, onclick: () => input.showTab(tab) },
      t(tab === "market" && choices.scored !== null ? "scores" : tab),
      tab === "players" && ownStanding(table),
      n > 0 && h("span.targets", { role: "img", "aria-label": t("targets", { n }) }, n),
    );
  });
  return h("nav.tabs", { "aria-label": t("table_parts") }, buttons);
}
