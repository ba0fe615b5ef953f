// A puzzle at the table: what is asked, the clue, and how the try ended.

import { art } from "../art/art.js";
import { h } from "../page/dom.js";
import { notify, report } from "../page/notices.js";
import { listed } from "../page/words.js";
import { nextPuzzle, note, puzzleLink } from "./progress.js";
import { openStudy, verdictOf } from "./screen.js";
import { s, stars } from "./words.js";

/** @param {PuzzleVerdict} verdict */
const outcome = ({ kind, end, deeds }) =>
  h(
    "div.outcome.stack.tight",
    { role: "status", tabindex: 0, "data-testid": "verdict", "data-verdict": kind },
    h("p", h("b", s(`verdict.${kind}`)), " ", end),
    deeds.length > 0 &&
      h("p.hint", s(kind === "failed" ? "answer" : "key_turn"), " ", deeds.join(". "), "."),
  );

/** @param {HTMLElement} root @param {PuzzleShelf} day @param {string} id
 * @param {string} [daily] the date, if it is played as that day's @returns {Page} */
export function openPuzzle(root, day, id, daily) {
  const number = day.puzzles.findIndex((it) => it.id === id) + 1;
  const shelfLink = daily ? `#/puzzles/${daily}` : "#/puzzles";
  let { streak } = day;
  /** @param {Args<"note_puzzle">["event"]} event */
  const noted = (event) =>
    note(id, event, daily).then((told) => {
      streak = told;
      page.refresh();
    }, report);
  if (daily) noted("opened");
  let clued = false;

  /** @param {TableView} table @param {import("./screen.js").Doing} doing */
  function join(table, doing) {
    const { grade, themes } = day.puzzles[number - 1];
    const verdict = verdictOf(table.state);
    const solve = { onclick: doing("restart_study", "solve_puzzle"), "data-testid": "solution" };
    const again = { onclick: doing("restart_study"), "data-testid": "again" };
    const clue = listed(themes.map((theme) => s(`theme.${theme}`)));
    const giveClue = () => {
      clued = true;
      noted("clue");
      table.input.redraw();
    };
    const bar = [
      h(
        "p",
        h("a", { href: shelfLink }, daily ? s("daily_puzzle") : s("puzzle", { n: number })),
        h("span.stars", { role: "img", "aria-label": s(`grade.${grade}`) }, stars(grade)),
        h("small", { role: "status" }, clued ? s("clue_is", { clue }) : s("goal")),
      ),
      !table.state.is_over &&
        (clued || !themes.length
          ? h("button.button", { key: "solve", ...solve }, s("solution"))
          : h("button.button", { onclick: giveClue, "data-testid": "clue" }, s("clue"))),
    ];
    const failed = verdict?.kind === "failed";
    const next = daily ? undefined : nextPuzzle(day.puzzles, id);
    const onward = { href: next ? puzzleLink(next.id) : shelfLink, "data-first": "" };
    const ending = h(
      "div.study-end",
      verdict && table.state.is_over && outcome(verdict),
      h(
        "div.buttons",
        failed && h("button.button.primary", { ...again, "data-first": "" }, s("again")),
        failed && h("button.button", solve, s("solution")),
        !failed && h("button.button", again, art("undo"), s("replay")),
        !failed && h("a.button.primary", onward, s(next ? "next" : daily ? "to_day" : "title")),
      ),
    );
    const over = verdict?.kind === "solved" && streak > 1 ? s("streak_of", { n: streak }) : "";
    table.study = { bar, ending, over: over || s(failed ? "over_failed" : "over") };
  }
  const page = openStudy(root, { puzzle: id, day: daily }, join, ({ kind }) =>
    kind === "holds" ? notify(s("holds")) : noted(kind),
  );
  return page;
}
