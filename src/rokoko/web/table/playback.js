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
  #shownAt = 0;
  #timer = 0;

  /** @param {import("./session.js").Session} session
   * @param {(events: GameEvent[]) => void} show draws `frame`, which these events led to */
  constructor(session, show) {
    this.session = session;
    this.show = show;
  }

  get behind() {
    return this.#queue.length > 0;
  }

  /** @param {Frame[] | null} frames null to drop what waits and show the latest state */
  add(frames) {
    this.#queue = frames ? [...this.#queue, ...frames] : [];
    const last = frames?.at(-1);
    // Shown twice, so that the move before the person's turn is told before the turn begins.
    if (last && this.session.state?.offers.length) this.#queue.push(last);
    if (this.behind) this.#advance();
    else this.jump(/** @type {State} */ (this.session.state), false);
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
    return this.session.log.filter((event) => event.at > since && event.at <= until);
  }

  /** @param {number} count */
  #take(count) {
    const frame = this.#queue.splice(0, count)[count - 1];
    this.jump(this.behind ? frame : /** @type {State} */ (this.session.state), true);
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
    if (waits === 0 && wait > 0) {
      this.#timer = setTimeout(() => this.#advance(), Math.min(wait, 100));
      return;
    }
    const own = waits < 0 ? steps.length : waits;
    const beat = steps.findIndex((events) => events.some(notable)) + 1 || steps.length;
    const count = delay ? own || beat : steps.length;
    if (steps.slice(0, count).flat().some(notable)) this.#shownAt = performance.now();
    this.#take(count);
    this.#advance();
  }
}
