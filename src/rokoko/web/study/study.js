// Where `#/puzzles`, `#/puzzles/DAY`, `#/puzzle/ID`, `#/puzzle/ID/DAY` and `#/study/POSITION` lead.

import { framedPage } from "../online/lobby.js";
import { h, render } from "../page/dom.js";
import { sendChanges } from "../page/memory.js";
import { explain } from "../page/notices.js";
import { today } from "../page/progress.js";
import { openPosition } from "./position.js";
import { fetchShelf } from "./progress.js";
import { openPuzzle } from "./puzzle.js";
import { loadShelf } from "./shelf.js";
import { s } from "./words.js";

/** @param {HTMLElement} root @param {string[]} route @returns {Page} */
export function open(root, [place, name = "", day = ""]) {
  if (place === "study") return openPosition(root, name);
  /** @type {Page | undefined} */
  let page;
  let closed = false;
  const date = today();

  /** @returns {Promise<() => Page>} */
  async function load() {
    await sendChanges();
    const isPuzzle = place === "puzzle" && name;
    const shelf = await fetchShelf((isPuzzle ? day : name) || date);
    if (!isPuzzle) return loadShelf(root, shelf);
    return () => openPuzzle(root, shelf, name, day && shelf.puzzle === name ? day : undefined);
  }
  /** @param {unknown} error */
  function fail(error) {
    if (closed) return;
    const again = h("div.buttons", h("button.button", { onclick: attempt }, s("retry")));
    render(root, framedPage(s("title"), "slim", h("p", { role: "alert" }, explain(error)), again));
  }
  function attempt() {
    load().then((show) => {
      if (!closed) page ??= show();
    }, fail);
  }
  // A phone may show this page again days later.
  const turnOver = () =>
    place === "puzzles" && today() !== date && dispatchEvent(new Event("hashchange"));
  addEventListener("visibilitychange", turnOver);
  attempt();
  return {
    refresh: () => page?.refresh(),
    close() {
      closed = true;
      removeEventListener("visibilitychange", turnOver);
      page?.close();
    },
  };
}
