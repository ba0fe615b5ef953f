// A commission as its patron gives it: the story, the goals and the medals.

import { art } from "../art/art.js";
import { portrait } from "../art/portraits.js";
import { ownName } from "../dialogs/ladder.js";
import { botName } from "../dialogs/levels.js";
import { h } from "../page/dom.js";
import { report } from "../page/notices.js";
import { makeGame } from "../page/routes.js";
import { askOnce } from "../page/transport.js";
import { listed, say } from "../page/words.js";

/** @param {string} key @param {Record<string, string | number>} [args] */
export const s = (key, args) => say(`season.${key}`, args);

/** It bears its initial, so that it does not rest on colour. @param {number} n from 1 */
export const medal = (n) =>
  h(`span.award.award-${n}`, { role: "img", "aria-label": s(`medal.${n}`) }, s(`medal.${n}`)[0]);

/** @param {Brief} brief */
export const patron = (brief) => portrait(brief.portrait, "master", "cameo");

/** @param {GoalProgress} goal */
export const goalProgress = ({ text, status }) =>
  h(
    `span.goal.${status}`,
    text,
    status !== "open" && [art(status === "met" ? "tick" : "close"), h("span.unseen", s(status))],
    " ",
  );

/** @param {string} commission */
export const startCommission = (commission) =>
  makeGame(() => askOnce("start_commission", { commission, name: ownName() })).catch(report);

/** What a dialog shows of it.
 * @param {Brief} brief @param {Child} footer @param {CommissionProgress | null} [progress] */
export function briefing(brief, footer, progress) {
  const goals = brief.goals.map((sentences, index) => {
    const now = progress && h("small", progress.goals[index].map(goalProgress));
    return h("li.inline", medal(index + 1), h("p", `${sentences.join(". ")}.`, now));
  });
  const terms = { n: brief.rounds, rivals: listed(brief.rivals.map(botName)) };
  return {
    title: brief.title,
    body: [
      h("p.story", patron(brief), h("b.subhead", brief.patron), h("br"), brief.story),
      h("p.caution", brief.note),
      h("ol.goals.stack", goals),
      h("p.hint", s("terms", terms)),
      footer,
    ],
  };
}
