// The map of the season. `#/season/next` opens it at the next commission.

import { openPage } from "../club/frame.js";
import { openDialog } from "../dialogs/dialogs.js";
import { h } from "../page/dom.js";
import { storageNote } from "../page/notices.js";
import { ask } from "../page/transport.js";
import { say, signed, t } from "../page/words.js";
import { briefing, medal, patron, s, startCommission } from "./brief.js";

/** @param {SeasonEntry} entry */
function openBrief(entry) {
  const onclick = () => startCommission(entry.id);
  const props = { onclick, autofocus: true, "data-testid": "start-commission" };
  const label = entry.game ? t("resume_game") : s(entry.best ? "again" : "start");
  const footer = h("div.submit", h("button.button.primary", props, label));
  openDialog("brief", () => briefing(entry, footer));
}

/** @param {SeasonEntry} entry @param {Season} season */
function stop(entry, { lacks, next }) {
  const { id, chapter, title, best, game } = entry;
  const props = { disabled: lacks[chapter - 1] > 0, "aria-current": id === next?.id };
  const notes = best && [s("margin", { n: signed(best.lead) }), best.helped && say("study.helped")];
  return h(
    "button",
    { ...props, "data-commission": id, onclick: () => openBrief(entry) },
    patron(entry),
    h("b", title),
    best && medal(best.medal),
    notes?.map((note) => note && h("small.hint", note)),
    game && h("span.waiting", s("under_way")),
  );
}

/** @param {Season} season */
function map(season) {
  const { commissions, lacks, medals, next } = season;
  const props = { onclick: () => next && openBrief(next), "data-testid": "next-commission" };
  const tally = medals.map((count, index) => h("b.inline.tight", medal(index + 1), count));
  const chapters = lacks.map((n, index) => {
    const own = commissions.filter(({ chapter }) => chapter === index + 1);
    const stops = own.map((entry) => h("li", stop(entry, season)));
    return h(
      "section.chapter",
      h("h2", h("small.caption", s("chapter", { n: index + 1 })), s(`chapters.${index + 1}`)),
      // Of the chapters still closed, only the first shows its patrons.
      !lacks[index - 1] && [n > 0 && h("p.hint", s("lacks", { n })), h("ol.columns", stops)],
    );
  });
  return h(
    "div.stack.loose.centred",
    h("p.buttons", tally),
    h("p.hint", s(next ? "about" : "complete")),
    next && h("button.button.primary", props, s("next_is", { title: next.title })),
    chapters,
    storageNote(),
  );
}

/** @param {HTMLElement} root @param {string[]} route @returns {Page} */
export function open(root, [, wanted]) {
  // Back from the commission must lead to the map, and not open the dialog again.
  history.replaceState(null, "", "#/season");
  async function load() {
    const season = await ask("season");
    if (wanted && season.next && location.hash === "#/season") openBrief(season.next);
    wanted = "";
    return season;
  }
  return openPage(root, load, (season) => ({ title: s("title"), body: map(season) }));
}
