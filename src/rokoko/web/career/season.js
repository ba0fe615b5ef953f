// The map of the season. `#/season/next` opens it at the next commission.

import { openDialog } from "../dialogs/dialogs.js";
import { framedPage } from "../online/lobby.js";
import { h, render } from "../page/dom.js";
import { explain, storageNote } from "../page/notices.js";
import { gameLink } from "../page/routes.js";
import { ask } from "../page/transport.js";
import { signed, t } from "../page/words.js";
import { briefing, medal, patron, s, startCommission } from "./brief.js";

/** @param {Award} best */
const margin = ({ lead, helped }) =>
  [s("margin", { n: signed(lead) }), helped && t("helped")].filter(Boolean).join(" · ");

/** @param {SeasonEntry} entry */
function openBrief(entry) {
  const { id, game, best } = entry;
  const action = game ? { href: gameLink(game) } : { onclick: () => startCommission(id) };
  const props = { ...action, autofocus: true, "data-testid": "start-commission" };
  const label = game ? t("resume_game") : s(best ? "again" : "start");
  const button = h(`${game ? "a" : "button"}.button.primary`, props, label);
  openDialog("brief", () => briefing(entry, h("div.submit", button)));
}

/** @param {Chapter} chapter @param {number} index @param {Season} season */
function chapterPath({ commissions, lacks }, index, { chapters, next }) {
  const stops = commissions.map((entry) => {
    const { id, title, best, game } = entry;
    const props = { disabled: lacks > 0, "aria-current": id === next, "data-commission": id };
    return h(
      "li",
      h(
        "button",
        { ...props, onclick: () => openBrief(entry) },
        patron(entry),
        h("b", title),
        best && [medal(best.medal), h("small", margin(best))],
        game && h("span.waiting", s("under_way")),
      ),
    );
  });
  // Of the chapters still closed, only the first shows its patrons.
  const isInSight = !chapters[index - 1]?.lacks;
  return h(
    "section.chapter",
    { class: lacks > 0 && "closed" },
    h("h2", h("small", s("chapter", { n: index + 1 })), s(`chapters.${index + 1}`)),
    isInSight && [lacks > 0 && h("p.hint", s("lacks", { n: lacks })), h("ol", stops)],
  );
}

/** @param {Season} season */
const nextOf = ({ chapters, next }) =>
  chapters.flatMap((chapter) => chapter.commissions).find(({ id }) => id === next);

/** @param {Season} season */
function map(season) {
  const next = nextOf(season);
  const props = { onclick: () => next && openBrief(next), "data-testid": "next-commission" };
  return [
    h(
      "p.medals",
      season.medals.map((count, index) => [medal(index + 1), h("b", count)]),
    ),
    h("p.hint", s(next ? "about" : "complete")),
    next && h("button.button.primary", props, s("next_is", { title: next.title })),
    season.chapters.map((chapter, index) => chapterPath(chapter, index, season)),
    storageNote(),
  ];
}

/** @param {HTMLElement} root @param {string[]} route @returns {Page} */
export function open(root, [, wanted]) {
  let closed = false;
  async function refresh() {
    const season = await ask("season").catch(explain);
    if (closed) return;
    document.title = `${s("title")} · Rokokó`;
    const failed = typeof season === "string";
    const again = h("button.button", { onclick: refresh }, s("reload"));
    const body = failed ? [h("p", { role: "alert" }, season), again] : map(season);
    render(root, framedPage(s("title"), "season", body));
    return failed ? undefined : nextOf(season);
  }
  // Back from the commission must lead to the map, and not open the dialog again.
  history.replaceState(null, "", "#/season");
  refresh().then((next) => wanted && next && openBrief(next));
  return { refresh, close: () => (closed = true) };
}
