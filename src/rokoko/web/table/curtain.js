// Where people share a screen, a hand is shown only to whoever lifted its curtain.

export class Curtain {
  /** Whose curtain was lifted last. @type {number | null} */
  #lifted = null;

  /** @param {import("./session.js").Session} session @param {{behind: boolean}} playback */
  constructor(session, playback) {
    this.session = session;
    this.playback = playback;
  }

  /** The seat of this screen that owes a move and has not yet lifted its curtain. */
  get seat() {
    const { state, tokens, seat } = this.session;
    if (!state || tokens.size < 2 || this.playback.behind) return null;
    const owing = state.view.to_move.filter((other) => tokens.has(other));
    return seat === this.#lifted && owing.includes(seat ?? -1) ? null : (owing[0] ?? null);
  }

  async lift() {
    const { seat } = this;
    if (seat === null) return;
    if (seat !== this.session.seat) await this.session.sitAt(seat);
    this.#lifted = seat;
  }

  drop() {
    this.#lifted = null;
  }
}
