// A player's leagues, and founding one.

import { buttons, checkbox, input, labelled, primary } from "../dialogs/controls.js";
import { limitSelect } from "../online/limit.js";
import { h } from "../page/dom.js";
import { c } from "../page/player.js";
import { about, ask } from "../page/transport.js";
import { o } from "../page/words.js";
import { named, numberSelect, openForm } from "./frame.js";

const SIZES = [2, 3, 4, 5];

/** @param {string} id */
export const leagueLink = (id) => `#/league/${id}`;

const sizeName = (/** @type {number} */ n) => c("of_players", { n });

function found() {
  /** @type {{name: string, size: number, turnSeconds: number | null, rated: boolean}} */
  const values = { name: "", size: 4, turnSeconds: 86_400, rated: false };
  openForm(
    { draft: "league", title: "found", action: "found", values },
    (typed) => [
      labelled(c("league_name"), input(typed, "name", { maxlength: about.limits.name })),
      h("p.hint", c("online_note")),
      labelled(c("table_size"), numberSelect(typed, "size", SIZES, sizeName)),
      labelled(o("limit"), limitSelect(typed, true)),
      checkbox(c("league_rated"), typed.rated, (rated) => (typed.rated = rated)),
    ],
    async ({ name, size, turnSeconds, rated, request }) => {
      const wanted = { name, table_size: size, turn_seconds: Number(turnSeconds), rated, request };
      location.hash = leagueLink((await ask("found_league", wanted)).id);
    },
  );
}

/** @param {Account} mine */
export function leagueList({ leagues }) {
  const rows = leagues.map(({ id, name }) =>
    h("li", { key: id }, h("a.summary.own-name", { href: leagueLink(id) }, named(name))),
  );
  return [
    rows.length ? h("ul.item-list", rows) : h("p.awaiting", c("no_leagues")),
    h("p.centred", c("leagues_note")),
    buttons(primary(c("found"), found)),
  ];
}
