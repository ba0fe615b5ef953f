// What a returning player missed. It lies beside the table, which already shows the present.
// On a compact table it would cover the market, so it waits behind a button in the top bar.

import { seal } from "../art/art.js";
import { button } from "../dialogs/controls.js";
import { layout } from "../draw/layout.js";
import { h } from "../page/dom.js";
import { announce } from "../page/notices.js";
import { recallForGame, rememberForGame } from "../page/storage.js";
import { redraw } from "../page/views.js";
import { o } from "../page/words.js";
import { sidePanel } from "./parts.js";

/** Events that name a seat though it made no move. */
const UNASKED = ["round", "income"];

export class Recap {
  /** The last move seen before the person went; nothing while they are here.
   * @type {number | undefined} */
  #left;
  /** @type {{since: number, until: number, folded: boolean} | undefined} */
  #shown;

  /** @param {GameSession} session */
  constructor(session) {
    this.session = session;
  }

  /** For when the page is hidden or offline, or a bot takes the seat. @param {State} state */
  leave({ id, seat, chose_at }) {
    const own = this.session.log.findLast(
      (event) => event.seat === seat && !event.stand_in && !UNASKED.includes(event.type),
    );
    this.#left ??= Math.max(recallForGame("seen", id) ?? 0, chose_at ?? own?.at ?? 0);
  }

  /** @param {State} state */
  comeBack(state) {
    if (this.#left === undefined) return;
    let since = Math.min(this.#left, this.#shown?.since ?? this.#left);
    this.#left = undefined;
    // Their time ran out, so nobody was looking at what the screen showed before that.
    if (this.#stoodIn(since)) since = Math.min(since, state.chose_at ?? since);
    if (!this.#events(since, state.at).length) return;
    this.#shown = { since, until: state.at, folded: layout() !== "wide" };
    announce(o("while_away"));
  }

  /** @param {number} since @param {number} until */
  #events(since, until) {
    return this.session.log.filter(
      ({ at, text, type }) => at > since && at <= until && text && type !== "pay",
    );
  }

  /** @param {number} since */
  #stoodIn(since) {
    const { log, tokens } = this.session;
    return log.some(({ at, seat, stand_in }) => at > since && stand_in && tokens.has(seat ?? -1));
  }

  button() {
    const shown = this.#shown;
    if (!shown?.folded) return null;
    const unfold = () => {
      shown.folded = false;
      redraw();
    };
    const label = o(this.#stoodIn(shown.since) ? "stood_in_briefly" : "while_away");
    return button(label, unfold, "button.primary.recap-tool");
  }

  /** @param {State} state */
  draw(state) {
    if (this.#left === undefined) rememberForGame("seen", state.id, state.at);
    // The recap closes once the person makes a move.
    if (this.#shown && (state.chose_at ?? 0) > this.#shown.until) this.#shown = undefined;
    if (!this.#shown || this.#shown.folded) return null;
    const { since, until } = this.#shown;
    const lines = this.#events(since, until).map(({ type, seat, text }) =>
      type === "round"
        ? h("li.inline.round", text)
        : h("li.inline", seat !== null && seal(seat), h("span", text)),
    );
    const close = () => (this.#shown = undefined);
    const title = o("while_away");
    const caution = this.#stoodIn(since) && h("p.caution", o("stood_in"));
    const props = { tabindex: 0, role: "group", "aria-label": title };
    const body = h("div", props, caution, h("ol", lines));
    return sidePanel(title, close, body, { kind: "recap", move: "continue" });
  }
}
