// The page of puzzles: today's, the next one, and all the rest by grade and theme.

import { option, select } from "../dialogs/controls.js";
import { framedPage } from "../online/lobby.js";
import { h } from "../page/dom.js";
import { storageNote } from "../page/notices.js";
import { mount } from "../page/views.js";
import { daily } from "./daily.js";
import { nextPuzzle, puzzleLink } from "./progress.js";
import { s, stars } from "./words.js";

/** @param {PuzzleEntry[]} all @param {PuzzleEntry[]} puzzles @param {number} grade */
function gradeShelf(all, puzzles, grade) {
  const own = puzzles.filter((puzzle) => puzzle.grade === grade);
  const n = own.filter(({ standing }) => standing === "solved").length;
  const links = own.map((puzzle) => {
    const { id, standing: state } = puzzle;
    const number = all.indexOf(puzzle) + 1;
    const label = [s("puzzle", { n: number }), state && s(state)].filter(Boolean).join(": ");
    return h("a", { key: id, href: puzzleLink(id), class: state, "aria-label": label }, number);
  });
  return (
    own.length > 0 &&
    h(
      "details",
      { key: grade },
      h(
        "summary",
        h("span.stars", { "aria-hidden": true }, stars(grade)),
        h("b", s(`grade.${grade}`)),
        h("span.hint", s("solved_of", { n, all: own.length })),
      ),
      h("div.numbers", links),
    )
  );
}

/** @param {PuzzleShelf} shelf @param {string} theme @param {(theme: string) => void} choose */
function collection({ puzzles: all, streak, best }, theme, choose) {
  const puzzles = all.filter(({ themes }) => !theme || themes.includes(theme));
  const themes = [...new Set(all.flatMap((puzzle) => puzzle.themes))]
    .map((name) => [name, s(`theme.${name}`)])
    .sort(([, a], [, b]) => a.localeCompare(b));
  const next = nextPuzzle(puzzles);
  const options = [["", s("any_theme")], ...themes].map(([value, name]) => option(value, name));
  return h(
    "section.collection.stack.loose",
    h("h2.spread", s("all_puzzles"), best > 0 && h("small.hint", s("streak", { n: streak, best }))),
    h("p.hint", s("about")),
    h(
      "div.tasks.columns",
      next && h("a.button", { href: puzzleLink(next.id), "data-testid": "next" }, s("next")),
      select(s("theme_choice"), theme, choose, options),
    ),
    [1, 2, 3].map((grade) => gradeShelf(all, puzzles, grade)),
  );
}

/** @param {HTMLElement} root @param {PuzzleShelf} shelf @returns {Page} */
export function openShelf(root, shelf) {
  let theme = "";
  return mount(root, () => {
    document.title = `${s("title")} · Rokokó`;
    const all = collection(shelf, theme, (chosen) => (theme = chosen));
    return framedPage(s("title"), "puzzles", daily(shelf), all, storageNote());
  });
}
