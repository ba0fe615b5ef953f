// The master's three best ideas. One stays on the table for as long as the person follows it.

import { art } from "../art/art.js";
import { h, shown } from "../page/dom.js";
import { notify, report } from "../page/notices.js";
import { ask } from "../page/transport.js";
import { lang, say } from "../page/words.js";
import { movesBy, stepsLeft } from "./following.js";
import { adviceCard, details, inWords, pinsOf, planTabs, reasonsInWords } from "./plans.js";

const MOST_MOVES_SENT = 20;

export class Hints {
  /** `made` counts the seat's moves before the question. No plans yet: the master is thinking.
   * @type {{seat: number, made: number, lang: string, plans?: Plan[]} | undefined} */
  #asked;
  #chosen = 0;
  #open = false;
  /** How many hints each seat had asked for, when last drawn. @type {number[] | undefined} */
  #counts;

  /** @param {GameSession} session @param {() => void} redraw */
  constructor(session, redraw) {
    this.session = session;
    this.redraw = redraw;
  }

  /** @param {TableView} table */
  button({ state, offers }) {
    const alone = state.seats.filter((seat) => !seat.bot).length === 1;
    if (!offers.size || !state.can_hint) return null;
    const title = say("coach.hint.ask");
    const lines = [say("coach.hint.about"), !alone && say("coach.hint.about_shared")];
    const props = {
      "data-testid": "hint",
      "aria-expanded": this.#open,
      onclick: () => (this.#open ? this.#close() : this.#ask()),
      tip: () => ({ title, lines }),
    };
    return h("button.button.ask-hint", props, art("thimble-gold"), title);
  }

  /** @param {TableView} table @returns {Remark | undefined} */
  remark(table) {
    this.#tellOfOthers(table.state);
    const left = this.#stepsLeft(table.state);
    if (!left) {
      this.#asked = undefined;
      this.#open = false;
    }
    if (!left || !this.#asked || !this.#open || !table.offers.size) return undefined;
    const { plans, seat, made } = this.#asked;
    const done = movesBy(table.state.events, seat).length - made;
    const close = () => this.#close();
    const title = say("coach.hint.title");
    if (!plans) {
      const spoken = say("coach.hint.thinking");
      const card = (/** @type {string} */ place) => adviceCard(place, title, close, h("p", spoken));
      return { key: "thinking", card, pins: [], spoken };
    }
    const plan = plans[this.#chosen];
    // Letters, since the steps have the numbers.
    const choices = plans.map(({ title: kind, figure }, index) => ({
      name: `${"ABC"[index]} · ${kind}`,
      figure,
    }));
    const label = say("coach.hint.option", {
      title: choices[this.#chosen].name,
      figure: plan.figure,
    });
    const rest = left.map((step) => step.move);
    const play = { onclick: () => table.input.send(rest.slice(0, MOST_MOVES_SENT)) };
    const card = (/** @type {string} */ place) =>
      adviceCard(
        place,
        [title, plan.figure.includes("%") && h("small", say("coach.hint.chances"))],
        close,
        !done && planTabs(choices, this.#chosen, (index) => this.#choose(index)),
        details(plan, left),
        h("div.deeds", h("button.button.primary", play, say("coach.hint.play"))),
      );
    const spoken = `${label}. ${inWords(plan)} ${reasonsInWords(plan)}`;
    const key = `hint ${made} ${this.#chosen} ${done}`;
    return { key, card, pins: pinsOf(plan, left), spoken: done ? "" : spoken };
  }

  /** What is left of the chosen plan, or of another that the person has turned to. Nothing once
   * the hint no longer applies. @param {State} state @returns {PlanStep[] | undefined} */
  #stepsLeft({ seat, events, payment }) {
    const asked = this.#asked;
    if (!asked || asked.seat !== seat || asked.lang !== lang) return undefined;
    const made = movesBy(events, seat);
    if (made.length === asked.made) return asked.plans?.[this.#chosen].steps ?? [];
    if (made.length < asked.made || !asked.plans) return undefined;
    const left = asked.plans.map((plan) => stepsLeft(plan, made.slice(asked.made), payment));
    if (!left[this.#chosen]) this.#chosen = left.findIndex(Boolean);
    return left[this.#chosen];
  }

  async #ask() {
    const { id, token, state, log } = this.session;
    if (!state || state.seat === null) return;
    const made = movesBy(log, state.seat).length;
    this.#open = true;
    if (this.#asked?.made !== made) {
      /** @type {{seat: number, made: number, lang: string, plans?: Plan[]}} */
      const asked = { seat: state.seat, made, lang };
      this.#asked = asked;
      this.#chosen = 0;
      this.redraw();
      try {
        asked.plans = await ask("hints", { id, token, version: state.version });
      } catch (error) {
        if (this.#asked === asked) this.#asked = undefined;
        report(error);
      }
    }
    this.redraw();
    shown('.plan-tabs [aria-pressed="true"]')[0]?.focus();
  }

  /** @param {number} index */
  #choose(index) {
    this.#chosen = index;
    this.redraw();
  }

  #close() {
    this.#open = false;
    this.redraw();
    shown(".ask-hint")[0]?.focus();
  }

  /** @param {State} state */
  #tellOfOthers({ seats, seat: own }) {
    for (const [seat, { name, hints }] of seats.entries()) {
      if (seat !== own && hints > (this.#counts?.[seat] ?? hints)) {
        notify(say("coach.hint.asked", { name }));
      }
    }
    this.#counts = seats.map((seat) => seat.hints);
  }
}
