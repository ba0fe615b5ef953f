// The bar above the table.

import { art } from "../art/art.js";
import { freshButton } from "../dialogs/fresh-box.js";
import { languageSwitch, openMenu } from "../dialogs/menu.js";
import { openRules } from "../dialogs/rules.js";
import { h, range } from "../page/dom.js";
import { t } from "../page/words.js";
import { outlookButton, ownOutlook, toCome } from "./outlook.js";
import { iconButton } from "./piece.js";
import { welcomeButton } from "./welcome.js";

/** Only a running game of one's own against bots can be studied from the menu.
 * @param {TableView} table */
function wayToStudy({ state, study, input }) {
  const alone = state.seats.filter((seat) => !seat.bot).length === 1;
  const counts = state.options.rated || state.options.league;
  if (study || state.commission || !alone || counts || state.is_over || state.seat === null)
    return null;
  return () => input.study();
}

/** Whether the coach's card stands in the prompt's place, as all but a quiz do. @param {TableView} table */
function isCoached({ coach }) {
  const card = /** @type {VNode | undefined} */ (coach?.card);
  return !!card && !`${card.props.class}`.includes("quiz");
}

/** @param {TableView} table @param {string} tab the part of the table that is in view */
export function header(table, tab) {
  const { round } = table.view;
  const { rounds } = table.state;
  const back = { "data-tab": "market", onclick: () => table.input.showTab("market") };
  const pips = range(rounds).map((index) =>
    h(
      "span.pip.roundel",
      { class: index + 1 < round ? "past" : index + 1 === round && "now" },
      index + 1,
    ),
  );
  const label = t("round_of", { n: round, rounds });
  return h(
    "header.top.inline.tight",
    { class: isCoached(table) && "coached" },
    h("h1", h("a", { href: "#" }, "Rokokó")),
    tab !== "market" &&
      h(
        "button.way-back.inline",
        back,
        art("back"),
        t(table.choices.scored === null ? "market" : "scores"),
      ),
    h(
      "div.rounds.inline.loose",
      {
        role: "img",
        "aria-label": label,
        tip: () => ({ title: label, lines: [t("about_rounds")] }),
      },
      h("span.word", t("round")),
      h("span.pips.inline", pips),
      h("span.total", `/ ${rounds}`),
    ),
    h(
      "div.outlook-slot",
      table.barButton ||
        welcomeButton(table) ||
        (table.view.round === 1 && table.view.step === "pick" && freshButton(table.state.set)) ||
        outlookButton(table, ownOutlook(table), table.compact && toCome(table)),
    ),
    table.study && h("div.study-bar", table.study.bar),
    table.commission?.tool,
    h("div.slot", { "data-slot": "header" }),
    languageSwitch(),
    iconButton("tool.book-tool", "book", t("rules"), openRules),
    iconButton("tool", "menu", t("menu"), () =>
      openMenu(table.state.set, table.input.redraw, wayToStudy(table)),
    ),
  );
}
