// One game as this browser knows it: the seats it holds and the server's latest word.

import { tokensOf } from "../page/storage.js";
import { ask, Refusal, transport } from "../page/transport.js";
import { lang } from "../page/words.js";

/** @template {{id: string}} T @param {T[]} pieces */
const byIds = (pieces) => new Map(pieces.map((piece) => [piece.id, piece]));

/** @param {string} id @returns {Promise<Box>} */
async function fetchBox(id) {
  const { components, board, words } = await ask("box", { id });
  const rows = {
    all_halls: [],
    fireworks: [],
    statues: [],
    upper_fountain: [],
    lower_fountain: [],
  };
  return {
    board: { ...rows, ...board },
    words,
    cards: byIds([...components.starting_staff, ...components.employees]),
    tiles: byIds(components.resources),
    dresses: byIds(components.dresses),
  };
}

export class Session {
  /** This browser's tokens, by seat. @type {Map<number, string>} */
  tokens = new Map();
  /** The seat whose view is shown; null for a spectator. @type {number | null} */
  seat = null;
  /** @type {State | undefined} */
  state;
  /** @type {Box | undefined} */
  box;
  /** Every event so far. @type {GameEvent[]} */
  log = [];

  /**
   * @param {string} id
   * @param {(frames: Frame[] | null) => void} changed given the frames that follow the last state,
   *   or null where the table is simply different now
   */
  constructor(id, changed) {
    this.id = id;
    this.saved = tokensOf(id);
    this.changed = changed;
    this.live = this.follow();
  }

  follow() {
    return transport.follow(
      this.id,
      () => this.#watch(),
      (state) => this.receive(state),
    );
  }

  get token() {
    return (this.seat !== null && this.tokens.get(this.seat)) || null;
  }

  async open() {
    if (this.saved.length) {
      const { games } = await ask("summaries", { games: [{ id: this.id, tokens: this.saved }] });
      /** @type {Summary["mine"]} */
      const mine = games[0]?.mine ?? [];
      for (const [index, seat] of mine.entries())
        if (seat !== null) this.tokens.set(seat, this.saved[index]);
    }
    this.seat = this.tokens.size ? Math.min(...this.tokens.keys()) : null;
    await this.reload();
    this.live.connect();
  }

  /** Reads everything again, as in a new language. */
  async reload() {
    const [box, state] = await Promise.all([fetchBox(this.id), this.#read(this.token)]);
    this.box = box;
    this.receive(state);
    this.live.watch();
  }

  /** Shows another of this browser's seats. @param {number} seat */
  async sitAt(seat) {
    const state = await this.#read(this.tokens.get(seat));
    this.seat = seat;
    this.receive(state);
    this.live.watch();
  }

  /** @param {string[]} moves @param {boolean} [hold] whether a turn's end waits a moment */
  play(moves, hold = false) {
    const { at: since, epoch } = this.state ?? {};
    return this.#post("play", { moves, hold, since, epoch });
  }

  /** Plays what is held. */
  release() {
    const { at: since, epoch } = this.state ?? {};
    return this.#post("release", { since, epoch });
  }

  /** @param {boolean} [takeback] even past what has been seen since */
  undo(takeback = false) {
    return this.#post("undo", { takeback });
  }

  /** Takes a commission back to its start. */
  restart() {
    return this.#post("restart_commission", {});
  }

  /** After an absence, when the socket may be dead and not know it yet. */
  async catchUp() {
    this.receive(await this.#read(this.token));
  }

  /** @param {number} at @returns {Promise<Frame>} */
  position(at) {
    return ask("position", { id: this.id, token: this.token, at });
  }

  /** Every state arrives here, by request or by socket, in any order. @param {State} state */
  receive(state) {
    const old = this.state;
    if (state.seat !== this.seat || state.lang !== lang) return;
    const same = old && old.seat === state.seat && old.lang === state.lang;
    if (same && state.revision <= old.revision) return;
    const follows = same && old.epoch === state.epoch && state.since <= old.at;
    if (state.since === 0) this.log = state.events;
    else if (follows)
      this.log = [...this.log, ...state.events.filter((event) => event.at > old.at)];
    else {
      // Its events continue a log that this page does not hold.
      this.catchUp().catch(() => {});
      return;
    }
    this.state = state;
    this.changed(follows ? [...state.frames, state].filter((frame) => frame.at > old.at) : null);
  }

  /** A table is opened only once its game has started. @param {string | null} [token] */
  #read(token) {
    return /** @type {Promise<State>} */ (ask("state", { id: this.id, token }));
  }

  /** @template {"play" | "release" | "undo" | "restart_commission"} Name
   * @param {Name} action @param {Omit<Args<Name>, "id" | "version">} args */
  async #post(action, args) {
    try {
      // On a network that has vanished, a request would hold the table busy for minutes.
      const signal = AbortSignal.timeout(20_000);
      const { id, token, state } = this;
      const request = { ...args, id, token, lang, version: state?.version };
      this.receive(/** @type {State} */ (await transport.call(action, request, signal)));
    } catch (error) {
      if (error instanceof Refusal && error.status === 409) await this.catchUp();
      throw error;
    }
  }

  #watch() {
    const { token, state } = this;
    const others = [...this.tokens.values()].filter((other) => other !== token);
    return { type: "watch", token, others, lang, since: state?.at ?? 0, epoch: state?.epoch ?? 0 };
  }
}
