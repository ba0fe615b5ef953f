// The quick fairness check: equal bots play the set at each size of table, and the seats compare.

import { h } from "../page/dom.js";
import { explain } from "../page/notices.js";
import { ask } from "../page/transport.js";
import { lang } from "../page/words.js";
import { s } from "../sets/library.js";

/** Games that one press adds at each table, and the requests that it may take to play them. */
const GAMES = 200;
const REQUESTS = 3;

export class Fairness {
  /** By number of players. @type {Map<number, Trial>} */
  trials = new Map();
  /** The set that was tried, as text. */
  #content = "";
  /** @type {AbortController | undefined} */
  #running;
  problem = "";

  /** @param {import("./draft.js").Draft} draft */
  constructor(draft) {
    this.draft = draft;
  }

  stop() {
    this.#running?.abort();
    this.#running = undefined;
  }

  async run() {
    const { draft } = this;
    if (this.#content !== draft.content) this.trials.clear();
    this.#content = draft.content;
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.problem = "";
    draft.redraw();
    try {
      const tables = draft.data.boards.flatMap((board) => board.players);
      for (const players of tables.sort()) await this.#play(players, signal);
    } catch (error) {
      if (!signal.aborted) this.problem = explain(error);
    }
    if (!signal.aborted) this.stop();
    draft.redraw();
  }

  /** @param {number} players @param {AbortSignal} signal */
  async #play(players, signal) {
    const components = JSON.parse(this.#content);
    for (let games = GAMES, left = REQUESTS; games > 0 && left > 0; left--) {
      const before = this.trials.get(players);
      const after = await ask("try_set", { components, players, games, before }, signal);
      signal.throwIfAborted();
      games -= after.games - (before?.games ?? 0);
      this.trials.set(players, after);
      this.draft.redraw();
    }
  }

  draw() {
    const { draft } = this;
    const trials = this.#content === draft.content ? [...this.trials.values()] : [];
    const busy = !!this.#running;
    const start = {
      onclick: () => this.run(),
      disabled: busy || !draft.isValid,
      "data-testid": "fairness",
    };
    const stop = () => {
      this.stop();
      draft.redraw();
    };
    return [
      h("p.hint", s("fairness_note")),
      h(
        "div.cluster.loose",
        h("button.button", start, s(busy ? "playing" : trials.length ? "play_more" : "try_it")),
        busy && h("button.button", { onclick: stop }, s("stop")),
      ),
      h("p.problem", { role: "alert" }, this.problem),
      h("div.tallies.columns", trials.map(chart)),
    ];
  }
}

/** @param {Trial} trial */
function chart({ games, wins, margin, verdict, seat, sold, made, all_halls }) {
  const percent = new Intl.NumberFormat(lang, { style: "percent" }).format;
  const fair = 1 / wins.length;
  const shares = wins.map((won) => won / games);
  const bars = shares.map((share, at) =>
    h(
      "li",
      { vars: { share, fair, margin } },
      s("seat", { n: at + 1 }),
      h("span.track"),
      h("b", percent(share)),
    ),
  );
  const figures = {
    n: games,
    margin: Math.round(100 * margin),
    sold: percent(sold / (made || 1)),
    halls: percent(all_halls / games / wins.length),
  };
  return h(
    "div.tally-card.stack",
    h("h4", s("n_players", { n: wins.length })),
    h("ul", bars),
    h("p", h("b", s(`verdict_${verdict}`, { n: seat + 1, fair: percent(fair) }))),
    h("p.hint", s("trial_figures", figures)),
  );
}
