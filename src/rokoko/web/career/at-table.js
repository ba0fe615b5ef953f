// A commission at its table: the goal in view, a new try, and the verdict after the ball.

import { openDialog } from "../dialogs/dialogs.js";
import { h } from "../page/dom.js";
import { briefing, goalProgress, medal, patron, s, startCommission } from "./brief.js";

/** Adds a commission's parts to a table about to be drawn. @param {TableView} table */
export function joinCommission(table) {
  const { state, progress, input } = table;
  const { commission: brief, is_over: isOver } = state;
  if (!brief || !progress) return;
  const retry = (label = "again", kind = "", done = () => {}) => {
    const onclick = () => {
      done();
      isOver ? startCommission(brief.id) : input.restart();
    };
    const props = { onclick, class: kind, "data-testid": "retry" };
    return state.seat !== null && h("button.button", props, s(label));
  };
  const toSeason = h("a.button", { href: "#/season" }, s("to_season"));
  const open = () =>
    openDialog("brief", ({ close }) =>
      briefing(brief, h("div.buttons", retry("restart", "", close), toSeason), progress),
    );

  const { aim, goals, reach } = progress;
  const lost = reach < goals.length && table.view.step !== "over" && s(`lost_${reach + 1}`);
  const notice = h("b.goal.lost", { role: "status" }, lost);
  // With no medal left, only the cause matters.
  const shown = goals[aim - 1].filter(({ status }) => reach || status === "lost");
  table.goal = [medal(aim), shown.map(goalProgress), notice];
  if (!reach && !isOver) table.barButton = retry("again", "primary");
  if (table.coach && !brief.has_review) table.coach.review = null;
  const next = { href: "#/season/next", "data-first": "", "data-testid": "next-commission" };
  const tool = { onclick: open, "aria-label": s("commission"), "data-testid": "commission" };
  table.commission = {
    tool: h("button.tool.patron", tool, patron(brief), progress.medal > 0 && medal(progress.medal)),
    verdict: [s(`verdict.${state.medal}`), state.medal ? brief.thanks : ""],
    onward: state.medal
      ? [h("a.button.primary", next, s("next")), retry()]
      : [retry("again", "primary"), toSeason],
  };
}
