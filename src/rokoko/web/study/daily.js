// A day's puzzle and deal, and how they went, as text that gives nothing away.

import { art } from "../art/art.js";
import { dealAction, dealNote } from "../dialogs/deal.js";
import { h } from "../page/dom.js";
import { shareable } from "../page/sharing.js";
import { lang } from "../page/words.js";
import { puzzleLink } from "./progress.js";
import { s, stars } from "./words.js";

/** @type {Record<string, string>} */
const SQUARES = { x: "🟥", c: "💡", s: "🏳️", o: "🟩" };
const MEDALS = ["🥇", "🥈", "🥉"];

/** @param {string} name @param {string} note @param {boolean} done @param {Props} props */
const task = (name, note, done, props) =>
  h(
    `${props.href ? "a" : "button"}.button.task`,
    { ...props, class: !done && "primary" },
    h("b", name),
    h("small", note),
  );

/** @param {"earlier" | "later"} way @param {string | null} date */
const step = (way, date) =>
  h(
    `a.tool.${way}`,
    date ? { href: `#/puzzles/${date}`, "aria-label": s(way) } : {},
    date && art("next"),
  );

/** @param {PuzzleShelf} shelf @param {string} url where others can play */
export function daily(shelf, url) {
  const { puzzle, marks, standing, deal, days: n, unfinished } = shelf;
  const grade = stars(shelf.puzzles.find(({ id }) => id === puzzle)?.grade ?? 1);
  const squares = [...marks].map((letter) => SQUARES[letter]).join("");
  const lines = [
    `Rokokó ${deal.date}`,
    standing && `${s("daily_puzzle")} ${grade} ${squares}`,
    deal.result && `${s("daily_deal")} ${MEDALS[deal.result.place - 1]} ${dealNote(deal)}`,
    n > 1 && `🔥 ${s("days", { n })}`,
    url,
  ].filter(Boolean);
  const when = new Date(`${deal.date}T12:00`).toLocaleDateString(lang, { dateStyle: "long" });
  const notes = [!shelf.later && when, n > 0 && s("days", { n })].filter(Boolean);
  return h(
    "section.today",
    h(
      "div.day",
      step("earlier", shelf.earlier),
      h("h2", shelf.later ? when : s("today"), h("small", notes.join(" · "))),
      step("later", shelf.later),
    ),
    unfinished &&
      !shelf.later &&
      h("a.link", { href: `#/puzzles/${unfinished}` }, s("finish_yesterday")),
    h(
      "div.tasks",
      task(s("daily_puzzle"), `${grade} ${s(standing || "goal")}`, !!standing, {
        href: `${puzzleLink(puzzle)}/${deal.date}`,
        "data-testid": "daily-puzzle",
      }),
      task(s("daily_deal"), dealNote(deal), !!deal.result, {
        ...dealAction(deal),
        "data-testid": "daily-deal",
      }),
    ),
    (standing || deal.result) && shareable(lines.join("\n"), s("result"), lines.length),
  );
}
