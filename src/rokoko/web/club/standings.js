// A season's standings and its games.

import { art } from "../art/art.js";
import { confirm } from "../dialogs/confirm.js";
import { link, table, tool } from "../dialogs/controls.js";
import { downloadEncoded, h } from "../page/dom.js";
import { c } from "../page/player.js";
import { gameLink } from "../page/routes.js";
import { ask } from "../page/transport.js";
import { dotted } from "../page/words.js";
import { day, decimal, named, section, summary } from "./frame.js";
import { correctResult } from "./paper.js";

/** @param {LeaguePage} league @param {number} season @param {LeagueRow[]} rows @param {ClubPage} page */
export function standings({ id, me }, season, rows, page) {
  const heads = ["name", "points", "games", "wins", "mean"].map((key) => c(`column.${key}`));
  const lines = rows.map((row) => {
    const leads = row.place === 1 && row.points > 0;
    const medal = h(
      "span.placing.roundel",
      { class: leads && "first" },
      row.games ? row.place : "–",
    );
    const name = h("div.inline", medal, named(row.name), leads && art("crown", "laurel"));
    return h(
      "tr",
      { key: row.member, class: [leads && "leads", row.member === me && "own"] },
      h("th", { scope: "row" }, name),
      h("td.league-points", decimal(row.points)),
      h("td", row.games),
      h("td", row.wins),
      h("td", row.games ? decimal(row.mean) : "–"),
    );
  });
  /** @param {"csv" | "xlsx"} ending */
  const saving = (ending) => {
    const save = async () =>
      downloadEncoded(`rokoko-${season}.${ending}`, await ask("standings", { id, season, ending }));
    return link(c(ending), page.does(save));
  };
  const files = h("div.cluster.loose", saving("xlsx"), saving("csv"));
  return [
    table("ledger.standings.paper", heads, lines),
    h("div.spread", h("p.caption", c("points_note")), files),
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
  const facts = dotted(
    round ? c("round", { n: round }) : c("on_paper"),
    places.length ? day(match.at) : c("being_played"),
    match.corrected && c("corrected"),
  );
  const strike = page.does(() => ask("correct_result", { id: league.id, result: id, entries: [] }));
  const isOwn = !places.length && members.includes(league.me ?? -1);
  return h(
    "li",
    { key: id },
    summary(h("span.finishers.cluster", players), facts, round ? gameLink(id) : null),
    isOwn && h("a.button.primary", { href: gameLink(id) }, c("play")),
    !round &&
      league.me === league.founder && [
        link(c("correct"), () => correctResult(league, match, page.reload)),
        tool("close", c("strike"), () => confirm(c("strike"), c("strike_warning"), strike)),
      ],
  );
}

/** Those being played first. @param {LeaguePage} league @param {ClubPage} page */
export function matches(league, page) {
  const rows = league.matches
    .toSorted((a, b) => Number(!b.places.length) - Number(!a.places.length) || b.at - a.at)
    .map((match) => matchRow(league, match, page));
  return rows.length > 0 && section(c("column.games"), h("ol.item-list", rows));
}
