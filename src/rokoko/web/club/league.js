// A league's page, at `#/league/ID`, or with its invitation at `#/league/ID/INVITATION`.

import { confirm } from "../dialogs/confirm.js";
import { button, buttons, labelled, link, primary } from "../dialogs/controls.js";
import { openDialog } from "../dialogs/dialogs.js";
import { sharedLink } from "../online/links.js";
import { duration } from "../online/parts.js";
import { h, range } from "../page/dom.js";
import { account, c, refreshAccount } from "../page/player.js";
import { ask } from "../page/transport.js";
import { day, named, numberSelect, openForm, openPage, section, summary } from "./frame.js";
import { leagueLink } from "./leagues.js";
import { enterResult } from "./paper.js";
import { becomePlayer, nameField } from "./signing.js";
import { matches, standings } from "./standings.js";

const MOST_ROUNDS = 20;

/** @param {LeaguePage} league */
const terms = ({ table_size, turn_seconds, rated }) =>
  c(rated ? "terms_rated" : "terms", { n: table_size, time: duration(turn_seconds) });

/** @param {LeaguePage} league @param {string} invitation */
function join(league, invitation) {
  const values = { name: account?.player.name ?? "" };
  openForm(
    { draft: `join ${league.id}`, title: "join", action: "join", values },
    (typed) => [nameField(typed), h("p.hint", c("join_note"), " ", terms(league))],
    async ({ name }) => {
      await ask("check_league_name", { id: league.id, invitation, name });
      await becomePlayer(name);
      await ask("join_league", { id: league.id, invitation, name });
      location.replace(leagueLink(league.id));
    },
  );
}

/** @param {string} kind @param {string[]} route */
function share(kind, route) {
  openDialog("sharing", () => ({
    title: c(kind),
    body: sharedLink(route, c(kind), c(`${kind}_note`)),
  }));
}

/** @param {LeaguePage} league @param {ClubPage} page */
function planRounds(league, page) {
  const least = league.round || (league.rounds ? 0 : 1);
  const choices = range(MOST_ROUNDS + 1).slice(least);
  const values = { rounds: league.rounds || 1 };
  openForm(
    { title: "plan", action: "plan_go", values },
    (typed) => [
      h("p", c("plan_note"), " ", terms(league)),
      labelled(c("rounds_in_season"), numberSelect(typed, "rounds", choices)),
    ],
    ({ rounds }) => ask("plan_rounds", { id: league.id, rounds }).then(page.reload),
  );
}

/** @param {LeaguePage} league @param {ClubPage} page */
function members(league, page) {
  const { id, me, founder } = league;
  const rows = league.members.map(({ name, active, online }, member) => {
    const action = member === me ? "leave" : "remove_member";
    const alone = league.members.filter((it) => it.active && it.online).length === 1;
    const warning = c(member === me && alone ? "leave_last" : `${action}_warning`, { name });
    async function remove() {
      await ask("remove_member", { id, member });
      if (member === me) location.hash = "#/me/leagues";
    }
    const note = member === founder ? c("founder") : !online && c("by_name_only");
    const may = member === me || me === founder;
    const out = may && link(c(action), () => confirm(c(action), warning, page.does(remove)));
    return active && h("li", { key: member }, summary(h("b", named(name)), note), out);
  });
  return h("details.panel", h("summary", c("members")), h("ul.item-list", rows));
}

/** @param {LeaguePage} league @param {ClubPage} page */
function foundersTools(league, page) {
  const { id, season } = league;
  const close = page.does(() => ask("close_season", { id, season }));
  const unfinished = league.matches.some(({ places }) => !places.length);
  const warning = [c("close_warning"), unfinished && ` ${c("close_unfinished")}`];
  return section(
    c("running"),
    h(
      "div.cluster.loose",
      button(c("plan"), () => planRounds(league, page)),
      league.matches.length > 0 &&
        !league.closing &&
        button(c("close"), () => confirm(c("close"), warning, close)),
    ),
  );
}

/** @param {HTMLElement} root @param {string} id @param {string} invited @returns {Page} */
export function openLeague(root, id, invited) {
  /** @returns {Promise<LeaguePage>} */
  async function load() {
    const [league] = await Promise.all([ask("league", { id }), refreshAccount()]);
    // A member who sends the address bar's link sends the standings, and no invitation.
    if (invited && league.me !== null) location.replace(leagueLink(id));
    return league;
  }
  return openPage(root, load, (league, page) => {
    const { me, invitation, season, round, rounds } = league;
    /** @param {string} kind @param {string[]} route */
    const sharing = (kind, ...route) =>
      button(c(kind), () => share(kind, ["league", id, ...route]));
    const joining = () => join(league, invited);
    const past = league.past.map(({ number, ended, standings: rows }) =>
      h(
        "details.panel",
        { key: number },
        h("summary", c("season", { n: number }), " · ", day(ended)),
        standings(league, number, rows, page),
      ),
    );
    const add = button(c("add_result"), () => enterResult(league, page.reload));
    const progress = round > 0 && ` · ${c("round_of", { n: round, of: rounds })}`;
    return {
      title: league.name,
      body: [
        h("p.awaiting", c("season", { n: season }), progress),
        league.closing && h("p.caption.centred", c("closing")),
        me === null && invited && buttons(primary(c("join"), joining)),
        standings(league, season, league.standings, page),
        invitation
          ? buttons(add, sharing("invite", invitation), sharing("share"))
          : !invited && h("p.caption.centred", c("ask_for_invitation")),
        matches(league, page),
        me === league.founder && foundersTools(league, page),
        me !== null && members(league, page),
        past,
      ],
    };
  });
}
