// A season's standings and its games.

import { art } from "../art/art.js";
import { confirm } from "../dialogs/confirm.js";
import { download, h } from "../page/dom.js";
import { c } from "../page/player.js";
import { gameLink } from "../page/routes.js";
import { ask } from "../page/transport.js";
import { button, day, decimal, named, section } from "./frame.js";
import { correctResult } from "./paper.js";

/** @param {LeaguePage} league @param {number} season @param {LeagueRow[]} rows @param {ClubPage} page */
export function standings({ id, me }, season, rows, page) {
  const heads = ["points", "games", "wins", "mean"].map((column) =>
    h("th", { scope: "col", class: column === "mean" && column }, c(`column.${column}`)),
  );
  const lines = rows.map((row) => {
    const leads = row.place === 1 && row.points > 0;
    return h(
      "tr",
      { key: row.member, class: [leads && "leads", row.member === me && "own"] },
      h(
        "th",
        { scope: "row" },
        h(
          "div",
          h("span.medal", { class: leads && "first" }, row.games ? row.place : "–"),
          named(row.name),
          leads && art("crown", "laurel"),
        ),
      ),
      h("td.league-points", decimal(row.points)),
      h("td", row.games),
      h("td", row.wins),
      h("td.mean", row.games ? decimal(row.mean) : "–"),
    );
  });
  /** @param {"csv" | "xlsx"} ending */
  const saving = (ending) => {
    async function save() {
      const file = atob(await ask("standings", { id, season, ending }));
      download(
        `rokoko-${season}.${ending}`,
        Uint8Array.from(file, (byte) => byte.charCodeAt(0)),
      );
    }
    return button(c(ending), () => page.attempt(save), "link");
  };
  const name = h("th", { scope: "col" }, c("column.name"));
  return [
    h("table.ledger.standings", h("thead", h("tr", name, heads)), h("tbody", lines)),
    h(
      "div.spread",
      h("p.hint", c("points_note")),
      h("div.button-row", saving("xlsx"), saving("csv")),
    ),
  ];
}

/** @param {LeaguePage} league @param {LeagueMatch} match @param {ClubPage} page */
function matchRow(league, match, page) {
  const { id, round, members, places, totals } = match;
  const players = [...members.keys()]
    .toSorted((a, b) => (places[a] ?? 0) - (places[b] ?? 0))
    .map((seat) =>
      h(
        "span",
        { class: members[seat] === league.me && "own" },
        places[seat] === 1 && art("crown", "laurel"),
        named(league.members[members[seat]].name),
        " ",
        h("em", totals[seat]),
      ),
    );
  const facts = [
    round ? c("round", { n: round }) : c("on_paper"),
    places.length ? day(match.at) : c("being_played"),
    match.corrected && c("corrected"),
  ];
  const told = [h("span.finishers", players), h("small", facts.filter(Boolean).join(" · "))];
  const strike = () =>
    page.attempt(() => ask("correct_result", { id: league.id, result: id, entries: [] }));
  const isOwn = !places.length && members.includes(league.me ?? -1);
  return h(
    "li",
    { key: id },
    round ? h("a.summary", { href: gameLink(id) }, told) : h("span.summary", told),
    isOwn && h("a.button.primary", { href: gameLink(id) }, c("play")),
    !round &&
      league.me === league.founder && [
        button(c("correct"), () => correctResult(league, match, page.reload), "link"),
        h(
          "button.tool",
          {
            "aria-label": c("strike"),
            onclick: () => confirm(c("strike"), c("strike_warning"), strike),
          },
          art("close"),
        ),
      ],
  );
}

/** Those being played first. @param {LeaguePage} league @param {ClubPage} page */
export const matches = (league, page) =>
  league.matches.length > 0 &&
  section(
    c("column.games"),
    h(
      "ol.item-list",
      league.matches
        .toSorted((a, b) => Number(!b.places.length) - Number(!a.places.length) || b.at - a.at)
        .map((match) => matchRow(league, match, page)),
    ),
  );
