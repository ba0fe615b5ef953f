// Results from the real table: from the score pad, typed in, or corrected.

import { button, checkbox, input, link } from "../dialogs/controls.js";
import { openDialog } from "../dialogs/dialogs.js";
import { h } from "../page/dom.js";
import { report } from "../page/notices.js";
import { account, c, refreshAccount } from "../page/player.js";
import { ask } from "../page/transport.js";
import { t } from "../page/words.js";
import { named, openForm } from "./frame.js";
import { leagueLink } from "./leagues.js";

const [FEWEST, MOST] = [2, 5];

/** @param {PaperEntry[]} entries changed in place @param {LeaguePage} league */
function entryFields(entries, league) {
  const best = Math.max(...entries.map(({ total }) => Number(total)));
  const leaders = entries.filter(({ total }) => total !== "" && Number(total) === best);
  const rows = entries.map((entry, index) => {
    const [n, required] = [index + 1, index < FEWEST || !!entry.name || entry.total !== ""];
    const deleted = entry.member !== undefined;
    const placeholder = c(deleted ? "no_name" : "column.name");
    const name = { list: "members", maxlength: 40, required: required && !deleted, placeholder };
    const total = { inputmode: "numeric", pattern: "\\s*[0-9]{1,4}\\s*", required };
    const isTied = leaders.length > 1 && leaders.includes(entry);
    return h(
      "li",
      input(entry, "name", { ...name, "aria-label": t("seat_name", { n }) }),
      input(entry, "total", { ...total, placeholder: "0", "aria-label": c("total_of", { n }) }),
      isTied && checkbox(c("won_tie"), !!entry.won, (won) => (entry.won = won)),
    );
  });
  const add = () => entries.push({ name: "", total: "" });
  const names = league.members.map(({ name, active }) => active && h("option", { value: name }));
  return [
    h("p.hint", c("paper_note")),
    h("ol.entries.stack", rows),
    h("datalist", { id: "members" }, names),
    entries.length < MOST && h("div", link(c("add_line"), add)),
  ];
}

/** @param {PaperEntry[]} entries */
function filled(entries) {
  const lines = entries.filter(
    (it) => it.name.trim() || (it.member !== undefined && it.total !== ""),
  );
  const best = Math.max(...lines.map(({ total }) => Number(total)));
  return lines.map(({ name, total, won, member }) => ({
    name: name.trim(),
    member,
    total: Number(total),
    won: !!won && Number(total) === best,
  }));
}

/** @param {LeaguePage} league @param {() => unknown} done
 * @param {{entries: PaperEntry[], request: string}} [scored] by the score pad */
export function enterResult(league, done, scored) {
  const blank = Array.from({ length: league.table_size }, () => ({ name: "", total: "" }));
  const values = { entries: /** @type {PaperEntry[]} */ (blank), ...scored };
  const draft = `result ${league.id} ${JSON.stringify(scored)}`;
  openForm(
    { draft, title: "add_result", values },
    ({ entries }) => entryFields(entries, league),
    ({ entries, request }) =>
      ask("enter_result", { id: league.id, entries: filled(entries), request }).then(done),
  );
}

/** @param {LeaguePage} league @param {LeagueMatch} match @param {() => unknown} done */
export function correctResult(league, match, done) {
  const entries = match.members.map((member, seat) => ({
    name: league.members[member].name,
    // A deleted member has no name, so is identified by number.
    member: league.members[member].name ? undefined : member,
    total: match.totals[seat],
    won: match.places[seat] === 1,
  }));
  /** @type {{entries: PaperEntry[]}} */
  const values = { entries };
  const result = { id: league.id, result: match.id };
  openForm(
    { draft: JSON.stringify(match), title: "correct", values },
    (typed) => entryFields(typed.entries, league),
    (typed) => ask("correct_result", { ...result, entries: filled(typed.entries) }).then(done),
  );
}

/** @param {string} evening the pad's name for this game @param {PaperEntry[]} entries */
export async function sendToLeague(evening, entries) {
  await refreshAccount();
  const leagues = account?.leagues ?? [];
  /** @param {string} id */
  async function choose(id) {
    const scored = { entries, request: `${evening} ${id}` };
    enterResult(await ask("league", { id }), () => (location.hash = leagueLink(id)), scored);
  }
  if (leagues.length === 1) return choose(leagues[0].id);
  openDialog("menu", () => ({
    title: c("send_to_league"),
    body: [
      !leagues.length && h("p", c("no_leagues"), " ", c("leagues_note")),
      leagues.map(({ id, name }) => button(named(name), () => choose(id).catch(report))),
      !leagues.length && h("a.button.primary", { href: "#/me/leagues" }, c("found")),
    ],
  }));
}
