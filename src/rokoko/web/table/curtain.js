// Where people share a screen, a hand is shown only to whoever lifted its curtain.

/** Longer than a double tap, or a key held a little too long. */
const FALL_MS = 600;

export class Curtain {
  /** The seat of this screen that owes a move and has not yet lifted it. @type {number | null} */
  seat = null;
  liftable = false;
  /** @type {number | null} */
  #lifted = null;
  #timer = 0;

  /** @param {import("./session.js").Session} session @param {() => void} redraw */
  constructor(session, redraw) {
    this.session = session;
    this.redraw = redraw;
  }

  /** Before each drawing. @param {boolean} watching whether nobody here can act just now */
  update(watching) {
    const { state, tokens, seat } = this.session;
    if (!state || tokens.size < 2) return;
    const owing = watching ? [] : state.view.to_move.filter((other) => tokens.has(other));
    // The device may change hands from now on, so not even an undo shows the hand again.
    if (seat !== this.#lifted || !owing.includes(seat ?? -1)) this.#lifted = null;
    const called = this.#lifted === null ? (owing[0] ?? null) : null;
    if (called === this.seat) return;
    this.seat = called;
    this.liftable = false;
    clearTimeout(this.#timer);
    if (called === null) return;
    this.#timer = setTimeout(() => {
      this.liftable = true;
      this.redraw();
    }, FALL_MS);
  }

  async lift() {
    const { seat } = this;
    if (seat === null || !this.liftable) return;
    if (seat !== this.session.seat) await this.session.sitAt(seat);
    this.#lifted = seat;
    this.redraw();
  }
}
