// Which part of a compact table is in view: the one that the step is about, or where a rival acts.

import { TAB_OF } from "../draw/layout.js";
import { legal, verbOf } from "../draw/piece.js";
import { ROUND_END } from "../draw/turns.js";
import { PACES, pace } from "../page/pace.js";
import { focusTargets } from "./keys.js";

/** How long the palace stays after a move there: if nothing else happens, and if the turn goes on. */
const LINGER_MS = 2400;
const LANDING_MS = 800;

export class Camera {
  #timer = 0;
  /** Whether the moves last shown were all the person's own. */
  own = false;
  /** Whether they placed something, which is seen to land before the view turns. */
  #landing = false;

  /** @param {Choices} choices @param {() => void} redraw */
  constructor(choices, redraw) {
    this.choices = choices;
    this.redraw = redraw;
  }

  /** At each new decision of the person's. It gives the verb that the step is wholly about, if any.
   * @param {TableView} table */
  turnTo(table) {
    const { choices } = this;
    // A card may be chosen while looking at the palace, to fund something there.
    const open = table.view.step === "action";
    if ((open && choices.browsing) || !table.offers.size) return undefined;
    this.stop();
    const verbs = open ? [] : legal(table).map((offer) => verbOf(offer.move));
    const verb = verbs.find((it) => it in TAB_OF);
    const tab = TAB_OF[verb ?? ""] ?? "market";
    choices.browsing = false;
    choices.turning = this.#landing && tab !== choices.tab && table.layout === "single";
    if (choices.turning) this.#turnAfter(LANDING_MS, tab, verb);
    else choices.tab = tab;
    return verb;
  }

  /** Before moves are shown, unless the person is looking elsewhere.
   * @param {GameEvent[]} events @param {number | null} viewer */
  follow(events, viewer) {
    const { choices } = this;
    const moves = events.filter(({ type }) => type !== "pick" && type !== "use");
    const placed = PACES[pace()] > 0 && moves.some((event) => event.space);
    this.own =
      events.length > 0 &&
      events.every(({ seat, type }) => seat === viewer && !ROUND_END.includes(type));
    this.#landing = this.own && placed;
    if (!moves.length || (choices.browsing && !this.own)) return;
    this.stop();
    Object.assign(choices, { browsing: false, tab: placed ? "palace" : "market" });
    if (placed) this.#turnAfter(LINGER_MS, "market");
  }

  stop() {
    clearTimeout(this.#timer);
    this.choices.turning = false;
  }

  /** @param {number} wait @param {string} tab @param {string} [verb] */
  #turnAfter(wait, tab, verb) {
    this.#timer = setTimeout(() => {
      this.stop();
      if (!this.choices.browsing) this.choices.tab = tab;
      this.redraw();
      if (verb) focusTargets(verb);
    }, wait);
  }
}
