// The ball: the score sheet as it unfolds, what can be done after it, and stepping through the game.

import { art, SEAT_COLOURS, seal, shield } from "../art/art.js";
import { levelPlayed, suggestedLevel } from "../dialogs/ladder.js";
import { botName, botPortrait } from "../dialogs/levels.js";
import { field, h } from "../page/dom.js";
import { say, t } from "../page/words.js";
import { ALL_SCORED, EMBLEMS, PARTS, partShown, scoring } from "./parts.js";
import { namesOf } from "./spaces.js";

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

/** @param {TableView} table @param {string} part @param {string} emblem */
function partRow(table, part, emblem) {
  const points = table.standings.scores.map((score) => score[part]);
  const best = Math.max(...points);
  const open = partShown(table, part);
  const { choices, state, input } = table;
  const opened = choices.opened === part && choices.scored === ALL_SCORED;
  const toggle = {
    "aria-expanded": opened,
    disabled: choices.scored !== ALL_SCORED,
    onclick: () => {
      choices.opened = opened ? null : part;
      input.redraw();
    },
  };
  const lines = (opened ? (state.sources[part] ?? []) : []).map(({ seat, text, points: n }) =>
    h("li", seal(seat), h("span.unseen", state.seats[seat].name), h("span", text), h("b", n)),
  );
  return [
    h(
      "tr",
      { key: part, class: [open && "open", (opened || scoring(table) === part) && "current"] },
      h("th", { scope: "row" }, h("button", toggle, art(emblem), t(`part_${part}`))),
      points.map((n) => h("td", { class: n > 0 && n === best && "best" }, open && h("span", n))),
    ),
    opened &&
      h(
        "tr.whence",
        { key: "whence" },
        h("td", { colspan: points.length + 1 }, h("p", t(`part_${part}_rule`)), h("ul", lines)),
      ),
  ];
}

/** @param {TableView} table */
export function scoreSheet(table) {
  const { state, standings, choices } = table;
  const whole = choices.scored === ALL_SCORED;
  const [title, note] = ballCaption(table);
  const heads = state.seats.map(({ name }, seat) =>
    h(
      `th.${SEAT_COLOURS[seat]}`,
      { scope: "col" },
      whole && state.winners.includes(seat) && art("crown", "laurel"),
      seal(seat),
      h("span", name),
    ),
  );
  const totals = standings.scores.map((score, seat) => {
    const sum = PARTS.slice(0, choices.scored ?? 0).reduce((total, part) => total + score[part], 0);
    return h("td", { class: whole && state.winners.includes(seat) && "won" }, shield(sum));
  });
  return h(
    "section.finale",
    { "aria-label": t("scores"), "data-testid": whole && "final-scores", class: whole && "whole" },
    h("div.verdict", { key: title }, art("crest", "crest"), h("h2", title), h("p", note)),
    h(
      "table.tally",
      h("thead", h("tr", h("th", { scope: "col" }, h("span.unseen", t("part"))), heads)),
      h(
        "tbody",
        Object.entries(EMBLEMS).map(([part, emblem]) => partRow(table, part, emblem)),
      ),
      h("tfoot", h("tr", h("th", { scope: "row" }, t("total")), totals)),
    ),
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
    return h("div.buttons", h("button.button", skip, art("hurry"), t("skip_to_scores")));
  }
  const onward = nextLevel(state, input);
  const { day } = state.options;
  return h(
    "div.buttons",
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
    h("button.button", { onclick: () => input.visit(0) }, t("step_through")),
    h("button.button", { onclick: () => input.download() }, art("download"), t("download_record")),
    h("a.button", { href: "#" }, t("home")),
  );
}

/** @param {TableView} table */
export function replayControls({ at, state, input, coach }) {
  const starts = state.events.filter((event) => event.type === "round").map((event) => event.at);
  /** @param {string} symbol @param {string} title @param {() => void} onclick */
  const step = (symbol, title, onclick) =>
    h(
      "button.button.square",
      { "aria-label": title, onclick, tip: () => ({ title }) },
      art(symbol),
    );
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
      "div.transport",
      step("first", t("previous_round"), () =>
        input.visit(starts.findLast((start) => start < at) ?? 0),
      ),
      step("back", t("previous_step"), () => input.step(-1)),
      h("input", slider),
      step("next", t("next_step"), () => input.step(1)),
      step("last", t("next_round"), () =>
        input.visit(starts.find((start) => start > at) ?? state.at),
      ),
    ),
    h(
      "div.buttons",
      h(
        "button.button.primary",
        { disabled: at === state.at, onclick: () => input.playOn(at) },
        t("play_on"),
      ),
      h(
        "button.button",
        { disabled: at === state.at, onclick: () => input.study(at), "data-testid": "study" },
        say("study.study_here"),
      ),
      h("button.button", { onclick: () => input.showScores() }, t("scores")),
      coach?.review,
    ),
  );
}
