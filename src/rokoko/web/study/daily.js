// A day's puzzle and deal, and how they went, as text that gives nothing away.

import { art } from "../art/art.js";
import { twoLineButton } from "../dialogs/controls.js";
import { dealAction, dealNote } from "../dialogs/deal.js";
import { h } from "../page/dom.js";
import { address, shareable } from "../page/sharing.js";
import { lang } from "../page/words.js";
import { puzzleLink } from "./progress.js";
import { s, stars } from "./words.js";

/** @type {Record<string, string>} */
const SQUARES = { x: "🟥", c: "💡", s: "🏳️", o: "🟩" };
const MEDALS = ["🥇", "🥈", "🥉"];

/** @param {string} name @param {string} note @param {boolean} done @param {Props} props */
const task = (name, note, done, props) =>
  twoLineButton({ ...props, class: !done && "primary" }, name, note);

/** @param {"earlier" | "later"} way @param {string | null} date */
const step = (way, date) =>
  h(
    `a.tool.${way}`,
    date ? { href: `#/puzzles/${date}`, "aria-label": s(way) } : {},
    date && art("next"),
  );

/** @param {PuzzleShelf} shelf */
export function daily(shelf) {
  const { puzzle, marks, standing, deal, days: n, unfinished } = shelf;
  const grade = stars(shelf.puzzles.find(({ id }) => id === puzzle)?.grade ?? 1);
  const squares = [...marks].map((letter) => SQUARES[letter]).join("");
  const lines = [
    `Rokokó ${deal.date}`,
    standing && `${s("daily_puzzle")} ${grade} ${squares}`,
    deal.result && `${s("daily_deal")} ${MEDALS[deal.result.place - 1]} ${dealNote(deal)}`,
    n > 1 && `🔥 ${s("days", { n })}`,
    address("#/puzzles"),
  ].filter(Boolean);
  const when = new Date(`${deal.date}T12:00`).toLocaleDateString(lang, { dateStyle: "long" });
  const notes = [!shelf.later && when, n > 0 && s("days", { n })].filter(Boolean);
  return h(
    "section.today.stack.loose",
    h(
      "div.day",
      step("earlier", shelf.earlier),
      h("h2.spread", shelf.later ? when : s("today"), h("small.hint", notes.join(" · "))),
      step("later", shelf.later),
    ),
    unfinished &&
      !shelf.later &&
      h("a.link", { href: `#/puzzles/${unfinished}` }, s("finish_yesterday")),
    h(
      "div.tasks.columns",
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
