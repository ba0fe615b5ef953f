// The review of a finished game: waiting for it, its dialog, and one of its turns on the table.

import { art, seal } from "../art/art.js";
import { button, primary } from "../dialogs/controls.js";
import { openDialog } from "../dialogs/dialogs.js";
import { h, shown } from "../page/dom.js";
import { explain } from "../page/notices.js";
import { route } from "../page/routes.js";
import { ask } from "../page/transport.js";
import { lang, say } from "../page/words.js";
import { tryAgain } from "./attempt.js";
import { adviceCard, besideBetter, details, inWords, pinsOf, reasonsInWords } from "./plans.js";
import { reportOn, word } from "./report.js";

const POLL_MS = 400;

export class Review {
  /** @type {Judgement | undefined} */
  #judgement;
  #lang = "";
  #problem = "";
  #fetching = false;
  #shown = { seat: -1, cursor: 0 };
  /** The turn on the table, and which way of playing it. @type {{place: number, better: boolean} | undefined} */
  #visited;
  /** @type {{redraw(): void, close(): void} | undefined} */
  #dialog;

  /** @param {GameSession} session @param {() => void} redraw
   * @param {(at: number) => Promise<void>} showMove @param {AbortSignal} closed */
  constructor(session, redraw, showMove, closed) {
    this.session = session;
    this.redraw = redraw;
    this.showMove = showMove;
    this.closed = closed;
    addEventListener("language", () => this.#judgement && this.#fetch(), { signal: closed });
  }

  button() {
    // A player's history, and a turn tried again, link straight to `#/game/ID/review[/SEAT]`.
    if (route()[2] === "review" && this.session.state?.is_over && !this.#dialog) this.#open();
    const props = { "data-testid": "review", onclick: () => this.#open() };
    return h("button.button", props, art("thimble-gold"), word("open"));
  }

  /** @param {TableView} table @returns {Remark | undefined} */
  remark({ at, state, choices, box }) {
    const visited = this.#visited;
    const turn = visited && this.#judgement?.turns[visited.place];
    if (!visited || !turn || turn.at !== at || choices.scored !== null) return undefined;
    /** @param {typeof visited | undefined} change */
    const show = (change) => {
      this.#visited = change;
      this.redraw();
    };
    const { plan, tabs } = besideBetter(turn, word("played"), visited.better, (better) =>
      show({ ...visited, better }),
    );
    const title = `${word("round", { n: turn.round })} · ${state.seats[turn.seat].name}`;
    const graded = [turn.grade && say(`coach.grade.${turn.grade}`), turn.cost].filter(Boolean);
    const verdict = graded.join(": ") || word(turn.dictated ? "dictated" : "as_good");
    const cards = turn.hand.map((id) =>
      h("li", h("b", box.words.cards[id]), ": ", box.words.bonuses[id]),
    );
    const hand = h("div.reasons.stack.tight", h("h3", word("hand")), h("ul.had", cards));
    const again = primary(word("try_again"), () => tryAgain(turn, state));
    const back = button(word("back"), () => this.#open());
    const head = [seal(turn.seat), h("span", title), h("small", verdict)];
    const body = [tabs, details(plan, plan.steps, hand), h("div.deeds.pair", again, back)];
    return {
      key: `review ${visited.place} ${plan.name}`,
      card: (place) => adviceCard(place, head, () => show(undefined), ...body),
      pins: pinsOf(plan),
      spoken: `${title}. ${plan.name}: ${plan.figure}. ${inWords(plan)} ${reasonsInWords(plan)}`,
    };
  }

  #open() {
    this.#dialog = openDialog("review", ({ redraw }) => ({
      title: word("title"),
      body: this.#body(redraw),
    }));
    if (!this.#isWhole) this.#fetch();
  }

  get #isWhole() {
    return this.#lang === lang && this.#judgement?.done === this.#judgement?.total;
  }

  /** The findings so far, under how far they have come. @param {() => void} redraw */
  #body(redraw) {
    const { state } = this.session;
    const { done = 0, total = 0 } = this.#judgement ?? {};
    const retry = primary(word("retry"), () => this.#fetch());
    const label = total ? word("progress", { done, n: total }) : say("coach.hint.thinking");
    const waiting = h(
      "div.pondering.stack.centred",
      { key: "waiting" },
      !done && h("span.tutor", art("master", "cameo")),
      this.#problem
        ? [h("p", { role: "alert" }, this.#problem), retry]
        : [h("p", label), h("progress", { max: total || 1, value: done, "aria-label": label })],
    );
    if (!state || !this.#judgement || !done) return waiting;
    /** @type {import("./report.js").ReviewActions} */
    const actions = {
      visit: (place, better = false) => this.#visit(place, better),
      tryAgain: (turn) => tryAgain(turn, state),
    };
    return [
      (done < total || this.#problem) && waiting,
      reportOn(this.#judgement, state, this.#shown, redraw, actions),
    ];
  }

  async #fetch() {
    if (this.#fetching) return;
    this.#fetching = true;
    this.#problem = "";
    const { id, token } = this.session;
    try {
      while (!this.#isWhole && !this.closed.aborted) {
        const wanted = lang;
        const known = (this.#lang === lang && this.#judgement?.turns) || [];
        const found = await ask("review", { id, token, since: known.length });
        this.#receive({ ...found, turns: [...known, ...found.turns] }, wanted);
        if (!this.#isWhole) await new Promise((resume) => setTimeout(resume, POLL_MS));
      }
    } catch (error) {
      this.#problem = explain(error);
      this.#dialog?.redraw();
    } finally {
      this.#fetching = false;
    }
  }

  /** @param {Judgement} judgement @param {string} language */
  #receive(judgement, language) {
    const before = this.#judgement;
    // A new language starts from the first turn, and so may another server behind one address.
    if (before && judgement.done < Math.min(before.done + 1, judgement.total)) return;
    const linked = Number(route()[3]);
    const seat = linked in judgement.reports ? linked : (this.session.state?.seat ?? 0);
    if (!before) this.#shown = { seat, cursor: 0 };
    this.#judgement = judgement;
    this.#lang = language;
    this.#dialog?.redraw();
    if (this.#visited) this.redraw();
  }

  /** @param {number} place @param {boolean} better */
  async #visit(place, better) {
    const turn = this.#judgement?.turns[place];
    if (!turn) return;
    this.#shown.cursor = place;
    this.#visited = { place, better };
    this.#dialog?.close();
    await this.showMove(turn.at);
    shown('.plan-tabs [aria-pressed="true"]')[0]?.focus();
  }
}
