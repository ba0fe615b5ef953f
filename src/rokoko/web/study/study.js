// Where `#/puzzles`, `#/puzzles/DAY`, `#/puzzle/ID`, `#/puzzle/ID/DAY` and `#/study/POSITION` lead.

import { button, buttons } from "../dialogs/controls.js";
import { framedPage } from "../online/lobby.js";
import { h, render } from "../page/dom.js";
import { sendChanges } from "../page/memory.js";
import { explain } from "../page/notices.js";
import { today } from "../page/progress.js";
import { openPosition } from "./position.js";
import { fetchShelf } from "./progress.js";
import { openPuzzle } from "./puzzle.js";
import { openShelf } from "./shelf.js";
import { s } from "./words.js";

/** @param {HTMLElement} root @param {string[]} route @returns {Page} */
export function open(root, [place, name = "", day = ""]) {
  if (place === "study") return openPosition(root, name);
  /** @type {Page | undefined} */
  let page;
  const open = new AbortController();
  const date = today();

  async function load() {
    await sendChanges();
    const isPuzzle = place === "puzzle" && name;
    const shelf = await fetchShelf((isPuzzle ? day : name) || date);
    if (open.signal.aborted) return;
    const daily = day && shelf.puzzle === name ? day : undefined;
    page = isPuzzle ? openPuzzle(root, shelf, name, daily) : openShelf(root, shelf);
  }
  const reopen = () => dispatchEvent(new Event("hashchange"));
  load().catch((error) => {
    const body = [h("p", { role: "alert" }, explain(error)), buttons(button(s("retry"), reopen))];
    if (!open.signal.aborted) render(root, framedPage(s("title"), "small", body));
  });
  // A phone may show this page again days later.
  const turnOver = () => place === "puzzles" && today() !== date && reopen();
  addEventListener("visibilitychange", turnOver, open);
  return {
    refresh: () => page?.refresh(),
    close() {
      open.abort();
      page?.close();
    },
  };
}
