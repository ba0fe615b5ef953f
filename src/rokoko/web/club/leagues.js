// A player's leagues, and founding one.

import { limitSelect } from "../online/limit.js";
import { h } from "../page/dom.js";
import { c } from "../page/player.js";
import { about, ask } from "../page/transport.js";
import { o } from "../page/words.js";
import { button, checkbox, input, labelled, named, openForm, select } from "./frame.js";

const SIZES = [2, 3, 4, 5];

/** @param {string} id */
export const leagueLink = (id) => `#/league/${id}`;

async function found() {
  const server = await about();
  /** @type {{name: string, size: number, turnSeconds: number | null, rated: boolean}} */
  const values = { name: "", size: 4, turnSeconds: 86_400, rated: false };
  openForm(
    { draft: "league", title: () => c("found"), action: () => c("found"), values },
    (typed) => [
      labelled(c("league_name"), input(typed, "name", { maxlength: server.limits.name })),
      h("p.hint", c("online_note")),
      labelled(
        c("table_size"),
        select(typed, "size", SIZES, (n) => c("of_players", { n })),
      ),
      labelled(o("limit"), limitSelect(typed, server, true)),
      checkbox(typed, "rated", c("league_rated")),
    ],
    async ({ name, size, turnSeconds, rated, request }) => {
      const wanted = { name, table_size: size, turn_seconds: Number(turnSeconds), rated, request };
      location.hash = leagueLink((await ask("found_league", wanted)).id);
    },
  );
}

/** @param {Account} mine @param {ClubPage} page */
export const leagueList = ({ leagues }, page) => [
  leagues.length
    ? h(
        "ul.item-list",
        leagues.map(({ id, name }) =>
          h("li", { key: id }, h("a.summary.own-name", { href: leagueLink(id) }, named(name))),
        ),
      )
    : h("p.awaiting", c("no_leagues")),
  h("p.centred", c("leagues_note")),
  h(
    "div.button-row.centred",
    button(c("found"), () => page.attempt(found), "button.primary"),
  ),
];
