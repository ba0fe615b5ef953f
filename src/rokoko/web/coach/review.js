// The review of a finished game: waiting for it, its sheet, and one of its turns on the table.

import { art, seal } from "../art/art.js";
import { h, shown } from "../page/dom.js";
import { explain, report } from "../page/notices.js";
import { makeGame, route } from "../page/routes.js";
import { ask, askOnce } from "../page/transport.js";
import { lang, say } from "../page/words.js";
import { openDialog } from "../sheets/dialogs.js";
import { ownName } from "../sheets/ladder.js";
import {
  adviceCard,
  details,
  inWords,
  marksOf,
  percent,
  planTabs,
  reasonsInWords,
} from "./plans.js";
import { costOf, reportOn, word } from "./report.js";

const POLL_MS = 400;
const STAND_IN = "journeyman";

export class Review {
  /** @type {Judgement | undefined} */
  #judgement;
  #lang = "";
  #progress = { done: 0, total: 0, problem: "" };
  #fetching = false;
  #shown = { seat: -1, cursor: 0 };
  /** The turn on the table, and which way of playing it. @type {{place: number, better: boolean} | undefined} */
  #visited;
  /** @type {{redraw(): void, close(): void} | undefined} */
  #sheet;

  /** @param {Sitting} session @param {() => void} redraw
   * @param {(at: number) => Promise<void>} showMove @param {AbortSignal} closed */
  constructor(session, redraw, showMove, closed) {
    this.session = session;
    this.redraw = redraw;
    this.showMove = showMove;
    this.closed = closed;
    addEventListener("language", () => this.#judgement && this.#fetch(), { signal: closed });
  }

  button() {
    // A player's history links straight to the review.
    if (route()[2] === "review" && this.session.state?.is_over && !this.#sheet) this.#open();
    const props = { "data-testid": "review", onclick: () => this.#open() };
    return h("button.button", props, art("thimble-gold"), word("open"));
  }

  /** @param {Table} table @returns {Remark | undefined} */
  remark({ at, state, choices }) {
    const visited = this.#visited;
    const turn = visited && this.#judgement?.turns[visited.place];
    if (!visited || !turn || turn.at !== at || choices.scored !== null) return undefined;
    const plans = turn.better && costOf(turn) ? [turn.played, turn.better] : [turn.played];
    const chosen = visited.better ? plans.length - 1 : 0;
    const plan = plans[chosen];
    const tabs = plans.map(({ chance }, index) => {
      const name = word(index ? "better" : "played");
      const label = `${name}: ${say("coach.hint.chance", { chance: percent(chance) })}`;
      return { name, chance, label };
    });
    /** @param {typeof visited | undefined} change */
    const show = (change) => {
      this.#visited = change;
      this.redraw();
    };
    const title = `${word("round", { n: turn.round })} · ${state.seats[turn.seat].name}`;
    const verdict = plans.length > 1 ? costOf(turn) : word("as_good");
    const card = () =>
      adviceCard(
        [seal(turn.seat), h("span", null, title), h("small", null, verdict)],
        () => show(undefined),
        planTabs(tabs, chosen, (index) => show({ ...visited, better: index > 0 })),
        details(plan),
        h(
          "div.deeds.pair",
          null,
          h(
            "button.button.primary",
            { onclick: () => this.#tryAgain(turn, state) },
            word("try_again"),
          ),
          h("button.button", { onclick: () => this.#open() }, word("back")),
        ),
      );
    return {
      key: `review ${visited.place} ${chosen}`,
      card,
      marks: marksOf(plan),
      spoken: `${title}. ${tabs[chosen].label}. ${inWords(plan)} ${reasonsInWords(plan)}`,
    };
  }

  #open() {
    this.#sheet = openDialog("review", ({ redraw }) => ({
      title: word("title"),
      body: this.#body(redraw),
    }));
    if (this.#lang !== lang) this.#fetch();
  }

  /** @param {() => void} redraw */
  #body(redraw) {
    const { state } = this.session;
    if (state && this.#judgement) {
      return reportOn(this.#judgement, state, this.#shown, redraw, (place) => this.#visit(place));
    }
    const { done, total, problem } = this.#progress;
    const retry = h("button.button.primary", { onclick: () => this.#fetch() }, word("retry"));
    const label = total ? word("progress", { done, n: total }) : say("coach.hint.thinking");
    return h(
      "div.pondering",
      null,
      h("span.tutor", null, art("master", "cameo")),
      problem
        ? [h("p", { role: "alert" }, problem), retry]
        : [
            h("p", null, label),
            h("progress", { max: total || 1, value: done, "aria-label": label }),
          ],
    );
  }

  async #fetch() {
    if (this.#fetching) return;
    this.#fetching = true;
    this.#progress.problem = "";
    const { id, token, state } = this.session;
    try {
      while (this.#lang !== lang && !this.closed.aborted) {
        const wanted = lang;
        const { done, total, review } = await ask("review", { id, token });
        // Behind one address there may be several servers, each at its own pace.
        this.#progress = { done: Math.max(done, this.#progress.done), total, problem: "" };
        if (review) this.#receive(review, wanted, state?.seat ?? 0);
        this.#sheet?.redraw();
        if (!review) await new Promise((resume) => setTimeout(resume, POLL_MS));
      }
    } catch (error) {
      this.#progress.problem = explain(error);
      this.#sheet?.redraw();
    } finally {
      this.#fetching = false;
    }
  }

  /** @param {Judgement} judgement @param {string} language @param {number} seat */
  #receive(judgement, language, seat) {
    if (!this.#judgement) this.#shown = { seat, cursor: judgement.costliest[seat][0] ?? 0 };
    this.#judgement = judgement;
    this.#lang = language;
    this.redraw();
  }

  /** @param {number} place */
  async #visit(place) {
    const turn = this.#judgement?.turns[place];
    if (!turn) return;
    this.#shown.cursor = place;
    this.#visited = { place, better: true };
    this.#sheet?.close();
    await this.showMove(turn.at);
    shown('.plan-tabs [aria-pressed="true"]')[0]?.focus();
  }

  /** The person takes that turn's seat, and bots all the others.
   * @param {JudgedTurn} turn @param {State} state */
  async #tryAgain(turn, state) {
    const seats = state.seats.map(({ name, bot }, seat) =>
      seat === turn.seat ? { name: bot ? ownName() : name } : { bot: bot ?? STAND_IN },
    );
    await makeGame(() => askOnce("play_on", { id: state.id, at: turn.at, seats })).catch(report);
  }
}
