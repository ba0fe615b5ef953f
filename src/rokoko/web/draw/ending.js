// The ball: the score sheet as it unfolds, what can be done after it, and stepping through the game.

import { art } from "../art/art.js";
import { button, buttons } from "../dialogs/controls.js";
import { levelPlayed, suggestedLevel } from "../dialogs/ladder.js";
import { botName, botPortrait } from "../dialogs/levels.js";
import { field, h } from "../page/dom.js";
import { say, t } from "../page/words.js";
import { ALL_SCORED, scoring } from "./parts.js";
import { iconButton } from "./piece.js";
import { namesOf } from "./spaces.js";
import { tally } from "./tally.js";

/** @param {TableView} table */
function verdict(table) {
  const { winners, seat } = table.state;
  if (!winners.length) return t("nobody_wins");
  const alone = winners.length === 1 && winners[0] === seat && !table.shared;
  return alone ? t("you_win") : t("winners", { names: namesOf(table, winners), n: winners.length });
}

/** What the screen says of the scoring just now: a title and a line. @param {TableView} table */
export function ballCaption(table) {
  const part = scoring(table);
  if (part) return [t(`part_${part}`), t(`part_${part}_rule`)];
  if (table.choices.scored !== ALL_SCORED) return [t("ball_begins"), t("ball_begins_note")];
  const { winners, won_on_livres, seats, helped } = table.state;
  /** @param {"left" | "weakened"} fact */
  const note = (fact) => {
    const those = seats.flatMap((seat, number) => (seat[fact] ? number : []));
    return those.length > 0 && t(`ball_${fact}`, { names: namesOf(table, those), n: those.length });
  };
  const [medal, thanks] = table.commission?.verdict ?? [];
  if (medal) return [medal, [thanks, helped && `${t("helped")}.`].filter(Boolean).join(" ")];
  const notes = [
    winners.length > 0 &&
      t(won_on_livres ? "won_on_livres" : "won_with", {
        n: table.standings.scores[winners[0]].total,
      }),
    note("left"),
    note("weakened"),
    helped && `${t("helped")}.`,
  ];
  return [verdict(table), notes.filter(Boolean).join(" ")];
}

/** @param {TableView} table */
export function scoreSheet(table) {
  const { state, standings, choices, input } = table;
  const whole = choices.scored === ALL_SCORED;
  const [title, note] = ballCaption(table);
  return h(
    "section.finale",
    { "aria-label": t("scores"), "data-testid": whole && "final-scores", class: whole && "whole" },
    h("div.verdict", { key: title }, art("crest", "crest"), h("h2", title), h("p", note)),
    tally({
      players: state.seats.map(({ name }, colour) => ({ name, colour })),
      scores: standings.scores,
      winners: state.winners,
      sources: state.sources,
      scored: choices.scored ?? 0,
      explained: choices.explained,
      explain: (explained) => input.choose({ explained }),
    }),
  );
}

/** After a game of the ladder, if another level would now suit better.
 * @param {State} state @param {Controls} input */
function nextLevel({ id }, input) {
  const [played, level] = [levelPlayed(id), suggestedLevel()];
  if (!played || played === level) return null;
  const bot = `level${level}`;
  return h(
    "button.button.primary.onward",
    { "data-first": "", "data-testid": "next-level", onclick: () => input.playLevel(level) },
    botPortrait(bot),
    t("play_level", { n: level, name: botName(bot) }),
  );
}

/** @param {TableView} table */
export function afterBall({ state, choices, input, coach, commission }) {
  if (choices.scored !== ALL_SCORED) {
    const skip = { "data-move": "scores", onclick: () => input.showScores() };
    return buttons(h("button.button", skip, art("hurry"), t("skip_to_scores")));
  }
  const onward = nextLevel(state, input);
  const { day } = state.options;
  return buttons(
    commission?.onward ?? onward,
    !commission &&
      (state.seat !== null || state.rematch) &&
      h(
        "button.button",
        { class: !onward && "primary", "data-first": "", onclick: () => input.rematch() },
        state.rematch ? t(state.seat === null ? "rematch_watch" : "rematch_join") : t("rematch"),
      ),
    day && h("a.button", { href: `#/puzzles/${day}` }, say("study.to_day")),
    coach?.review,
    button(t("step_through"), () => input.visit(0)),
    button([art("download"), t("download_record")], () => input.download()),
    h("a.button", { href: "#" }, t("home")),
  );
}

/** @param {TableView} table */
export function replayControls({ at, state, input, coach }) {
  const starts = state.events.filter((event) => event.type === "round").map((event) => event.at);
  const previous = starts.findLast((start) => start < at) ?? 0;
  const next = starts.find((start) => start > at) ?? state.at;
  const disabled = at === state.at;
  const study = { disabled, onclick: () => input.study(at), "data-testid": "study" };
  const slider = {
    type: "range",
    min: 0,
    max: state.at,
    value: at,
    "aria-label": t("step_through"),
    "data-first": "",
    oninput: (/** @type {Event} */ event) => input.visit(field(event).valueAsNumber),
  };
  return h(
    "div.replay",
    h(
      "div.transport.inline",
      iconButton("button.square", "first", t("previous_round"), () => input.visit(previous)),
      iconButton("button.square", "back", t("previous_step"), () => input.step(-1)),
      h("input.grow", slider),
      iconButton("button.square", "next", t("next_step"), () => input.step(1)),
      iconButton("button.square", "last", t("next_round"), () => input.visit(next)),
    ),
    buttons(
      h("button.button.primary", { disabled, onclick: () => input.playOn(at) }, t("play_on")),
      h("button.button", study, say("study.study_here")),
      button(t("scores"), () => input.showScores()),
      coach?.review,
    ),
  );
}
