// The one line that says what to do now.

import { o, t } from "../page/words.js";
import { cardOf, me } from "./box.js";
import { SHEET } from "./parts.js";
import { namesOf } from "./spaces.js";

/** How many cards are still to be marked for the hand. @param {Table} table */
export const picksLeft = (table) =>
  table.state.hand_size - (me(table)?.hand_size ?? 0) - table.choices.picks.length;

/** @param {Table} table @returns {[string, string]} */
function watching(table) {
  const { view, log, state } = table;
  if (state.deserted && !table.behind) return ["", o("deserted")];
  const last = log.findLast((event) => event.text);
  const others = view.to_move.filter((seat) => seat !== state.seat);
  // While a bot thinks, what the one before it did is better worth the line.
  const relay = last?.seat !== state.seat && others.every((seat) => state.seats[seat].bot);
  if ((table.behind || !others.length || (relay && view.step !== "pick")) && last)
    return ["", last.text ?? ""];
  const names = namesOf(table, others);
  return ["", t(view.step === "pick" ? "wait_hands" : "wait_turn", { names, n: others.length })];
}

/** @param {Table} table @returns {[string, string]} */
function ending(table) {
  const { choices, log, state } = table;
  if (table.study) return ["", table.study.over];
  if (choices.scored === SHEET) return ["", t(state.rematch ? "rematch_begun" : "prompt_over")];
  if (choices.scored !== null) return [t("the_ball"), t("prompt_ball")];
  return [
    t("move_of", { at: table.at, n: state.at }),
    log.findLast((event) => event.text)?.text ?? "",
  ];
}

/** A lead in bold, and the rest. @param {Table} table @returns {[string, string]} */
export function prompt(table) {
  const { view, state, choices, curtain } = table;
  if (state.is_over && !table.behind) return ending(table);
  if (state.held) return [state.view.step === "pick" ? "" : t("lead_held"), state.held.text];
  if (curtain !== null) return ["", t("prompt_curtain", { name: namesOf(table, [curtain]) })];
  if (choices.warning) return [t("lead_careful"), t("prompt_last_master")];
  if (!table.offers.size) return watching(table);
  const lead = table.shared ? `${namesOf(table, [state.seat ?? 0])}:` : t("lead_turn");
  if (view.step === "pick") {
    const n = picksLeft(table);
    const round = table.shared ? lead : t("lead_round", { n: view.round });
    return [round, n ? t("prompt_pick", { n }) : t("prompt_pick_done")];
  }
  if (view.step === "bonus") {
    const kind = cardOf(table, view.bonus ?? view.card ?? "").bonus?.kind;
    return [t("lead_bonus"), t(`prompt_bonus_${kind}`)];
  }
  return [lead, choices.focus ? t(`prompt_${choices.focus}`) : t(`prompt_${view.step}`)];
}
