// Where `#/puzzles`, `#/puzzle/ID` and `#/study/POSITION` lead.

import { antechamber } from "../online/lobby.js";
import { h, render } from "../page/dom.js";
import { explain } from "../page/notices.js";
import { openPosition } from "./position.js";
import { fetchDay, today } from "./progress.js";
import { openPuzzle } from "./puzzle.js";
import { loadShelf } from "./shelf.js";
import { s } from "./words.js";

/** @param {HTMLElement} root @param {string[]} route @returns {Page} */
export function open(root, [place, name = ""]) {
  if (place === "study") return openPosition(root, name);
  /** @type {Page | undefined} */
  let page;
  let closed = false;
  const date = today();

  /** @returns {Promise<() => Page>} */
  async function load() {
    const day = await fetchDay(date);
    if (place === "puzzle" && name) return () => openPuzzle(root, day, date, name);
    return loadShelf(root, day, date);
  }
  /** @param {unknown} error */
  function fail(error) {
    if (closed) return;
    const again = h("div.buttons", null, h("button.button", { onclick: attempt }, s("retry")));
    render(root, antechamber(s("title"), "slim", h("p", { role: "alert" }, explain(error)), again));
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
