// What a returning player missed.

import { seal } from "../art/art.js";
import { h } from "../page/dom.js";
import { markOf } from "../page/storage.js";
import { o } from "../page/words.js";
import { openDialog } from "../sheets/dialogs.js";

/** Events that name a seat though it made no move. */
const UNASKED = ["round", "income"];

/** On a device new to the game, what followed the seat's own last move.
 * @param {State} state @param {GameEvent[]} log */
export function lastSeen(state, log) {
  const own = log.findLast(({ seat, type }) => seat === state.seat && !UNASKED.includes(type));
  return markOf("seen", state.id) ?? own?.at ?? 0;
}

/** @param {() => GameEvent[]} log @param {number} since */
export function openRecap(log, since) {
  const missed = () =>
    log().filter(({ at, text, type }) => at > since && text && type !== "pay" && type !== "use");
  if (!missed().length) return;
  openDialog("recap", (dialog) => {
    const lines = missed().map(({ type, seat, text }) =>
      type === "round"
        ? h("li.round", null, text)
        : h("li", null, seat !== null && seal(seat), h("span", null, text)),
    );
    const onward = { autofocus: true, "data-move": "continue", onclick: dialog.close };
    return {
      title: o("while_away"),
      body: [
        h("ol", { tabindex: 0, "aria-label": o("while_away") }, lines),
        h("div.buttons", null, h("button.button.primary", onward, o("to_the_table"))),
      ],
    };
  });
}
