// Results from the real table: from the score pad, typed in, or corrected.

import { openDialog } from "../dialogs/dialogs.js";
import { h } from "../page/dom.js";
import { report } from "../page/notices.js";
import { account, c, refreshAccount } from "../page/player.js";
import { ask } from "../page/transport.js";
import { t } from "../page/words.js";
import { button, checkbox, input, named, openForm } from "./frame.js";
import { leagueLink } from "./leagues.js";

const [FEWEST, MOST] = [2, 5];

/** @param {PaperEntry[]} entries changed in place @param {LeaguePage} league @param {() => void} redraw */
function entryFields(entries, league, redraw) {
  const best = Math.max(...entries.map(({ total }) => Number(total)));
  const leaders = entries.filter(({ total }) => total !== "" && Number(total) === best);
  const rows = entries.map((entry, index) => {
    const [n, required] = [index + 1, index < FEWEST || !!entry.name || entry.total !== ""];
    const deleted = entry.member !== undefined;
    const placeholder = c(deleted ? "no_name" : "column.name");
    const name = { list: "members", maxlength: 40, required: required && !deleted, placeholder };
    const total = { inputmode: "numeric", pattern: "\\s*[0-9]{1,4}\\s*", required };
    return h(
      "li",
      input(entry, "name", { ...name, "aria-label": t("seat_name", { n }) }),
      input(entry, "total", { ...total, placeholder: "0", "aria-label": c("total_of", { n }) }),
      leaders.length > 1 && leaders.includes(entry) && checkbox(entry, "won", c("won_tie")),
    );
  });
  const add = () => {
    entries.push({ name: "", total: "" });
    redraw();
  };
  const names = league.members.map(({ name, active }) => active && h("option", { value: name }));
  return [
    h("p.hint", c("paper_note")),
    h("ol.entries", rows),
    h("datalist", { id: "members" }, names),
    entries.length < MOST && h("div", button(c("add_line"), add, "link")),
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
    { draft, title: () => c("add_result"), action: () => c("save"), values },
    ({ entries }, redraw) => entryFields(entries, league, redraw),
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
  openForm(
    { draft: JSON.stringify(match), title: () => c("correct"), action: () => c("save"), values },
    (typed, redraw) => entryFields(typed.entries, league, redraw),
    (typed) =>
      ask("correct_result", {
        id: league.id,
        result: match.id,
        entries: filled(typed.entries),
      }).then(done),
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
      leagues.map(({ id, name }) =>
        h("button.button", { onclick: () => choose(id).catch(report) }, named(name)),
      ),
      !leagues.length && h("a.button.primary", { href: "#/me/leagues" }, c("found")),
    ],
  }));
}
