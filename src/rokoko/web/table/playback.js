// Bots move as fast as they think. This shows their moves at a pace that a person can follow.

import { PACES, pace } from "../page/pace.js";

/** Steps with little to see, shown together with the next one. */
const QUIET = new Set(["pick", "use", "pay", "waive", "pass"]);

/** @param {GameEvent} event */
export const notable = (event) => !QUIET.has(event.type);

export class Playback {
  /** The frame on the table. @type {Frame | undefined} */
  frame;
  /** @type {Frame[]} */
  #queue = [];
  /** The move before the person's turn stays a moment, so that it is told before the turn begins. */
  #pausing = false;
  #shownAt = 0;
  #timer = 0;

  /** @param {Sitting} session
   * @param {(events: GameEvent[]) => void} show draws `frame`, which these events led to */
  constructor(session, show) {
    this.session = session;
    this.show = show;
  }

  get behind() {
    return this.#queue.length > 0 || this.#pausing;
  }

  /** A held move is shown as if it were played, so that the person sees what they did. */
  get #present() {
    const state = /** @type {State} */ (this.session.state);
    return state.held?.frame ?? state;
  }

  /** @param {Frame[] | null} frames null to drop what waits and show the latest state */
  add(frames) {
    this.#queue = frames ? [...this.#queue, ...frames] : [];
    if (!frames) this.#pausing = false;
    if (this.behind) this.#advance();
    else this.jump(this.#present, !!frames);
  }

  /** Shows any frame at once. @param {Frame} frame @param {boolean} told with what led to it */
  jump(frame, told) {
    const since = this.frame?.at ?? frame.at;
    this.frame = frame;
    this.show(told ? this.#between(since, frame.at) : []);
  }

  skip() {
    if (this.behind) this.#take(this.#queue.length);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** @param {number} since @param {number} until */
  #between(since, until) {
    const { log, state } = this.session;
    return [...log, ...(state?.held?.events ?? [])].filter(
      (event) => event.at > since && event.at <= until,
    );
  }

  /** @param {number} count @param {boolean} [pause] */
  #take(count, pause = false) {
    const frame = this.#queue.splice(0, count)[count - 1];
    const { state, tokens } = this.session;
    const awaited = state?.offers.length || state?.view.to_move.some((seat) => tokens.has(seat));
    this.#pausing = pause && !this.#queue.length && !!awaited;
    this.jump(this.behind ? frame : this.#present, true);
  }

  #advance() {
    this.stop();
    if (!this.behind) return;
    const delay = document.hidden ? 0 : PACES[pace()];
    const steps = this.#queue.map(({ at }) => this.#between(at - 1, at));
    // The person's own moves, and anyone's secret picks, never wait.
    const waits = steps.findIndex(
      ([move]) => move?.type !== "pick" && move?.seat !== this.session.seat,
    );
    const wait = this.#shownAt + delay - performance.now();
    if ((waits === 0 || !steps.length) && wait > 0) {
      this.#timer = setTimeout(() => this.#advance(), Math.min(wait, 100));
      return;
    }
    const own = waits < 0 ? steps.length : waits;
    const beat = steps.findIndex((events) => events.some(notable)) + 1 || steps.length;
    const count = delay ? own || beat : steps.length;
    if (steps.slice(0, count).flat().some(notable)) this.#shownAt = performance.now();
    this.#take(count, delay > 0 && waits === 0);
    this.#advance();
  }
}
