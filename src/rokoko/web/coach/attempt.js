// A reviewed turn, tried again at a new table: the question, and then how the try went.

import { primary } from "../dialogs/controls.js";
import { ownName } from "../dialogs/ladder.js";
import { h } from "../page/dom.js";
import { report } from "../page/notices.js";
import { gameLink, makeGame } from "../page/routes.js";
import { recall, remember } from "../page/storage.js";
import { ask, askOnce } from "../page/transport.js";
import { lang } from "../page/words.js";
import { movesBy } from "./following.js";
import { adviceCard, besideBetter, details, inWords, reasonsInWords } from "./plans.js";
import { word } from "./report.js";

const STAND_IN = "journeyman";

/** The new table, the game that was reviewed, and its turn.
 * @returns {{id?: string, from: string, turn: JudgedTurn}} */
const bookmark = () => recall("attempt", /** @type {ReturnType<typeof bookmark>} */ ({}));

/** The person takes that turn's seat, and bots all the others.
 * @param {JudgedTurn} turn @param {State} state @param {string} [from] */
export async function tryAgain(turn, state, from = state.id) {
  const seats = state.seats.map(({ name, bot }, seat) =>
    seat === turn.seat ? { name: bot ? ownName() : name } : { bot: bot ?? STAND_IN },
  );
  await makeGame(async () => {
    const game = await askOnce("play_on", { id: from, at: turn.at, seats });
    remember("attempt", turn.better && { id: game.id, from, turn });
    return game;
  }).catch(report);
}

export class Attempt {
  /** @type {JudgedTurn | null} */
  #tried = null;
  #asked = "";
  #showsBetter = false;
  #putAside = false;

  /** @param {GameSession} session @param {() => void} redraw */
  constructor(session, redraw) {
    this.session = session;
    this.redraw = redraw;
  }

  /** @param {TableView} table @returns {Remark | undefined} */
  remark({ state }) {
    const { id, from, turn } = bookmark();
    if (id !== state.id) return undefined;
    this.#forgetIfUndone(state);
    this.#judge(state, turn.at);
    const tried = this.#tried;
    if (!tried) return this.#putAside ? undefined : this.#question(turn);
    const { plan, tabs } = besideBetter(tried, word("attempt"), this.#showsBetter, (better) => {
      this.#showsBetter = better;
      this.redraw();
    });
    const nearer =
      tried.shortfall < turn.shortfall && inWords(tried.played) !== inWords(turn.played);
    const title = word(`attempt_${!tried.better ? "best" : nearer ? "better" : "worse"}`);
    const close = () => {
      remember("attempt", null);
      this.redraw();
    };
    const again = tried.better
      ? primary(word("retry"), () => tryAgain(turn, state, from))
      : primary(word("play_on"), close);
    const back = h("a.button", { href: `${gameLink(from)}/review/${turn.seat}` }, word("back"));
    const body = [tabs, details(plan), h("div.deeds.pair.tried", again, back)];
    return {
      key: `attempt ${plan.name}`,
      pins: [],
      spoken: `${title} ${inWords(plan)} ${reasonsInWords(plan)}`,
      card: () => adviceCard("judged", [title, h("small", tried.cost)], close, ...body),
    };
  }

  /** @param {JudgedTurn} turn @returns {Remark} */
  #question(turn) {
    const played = word("quiz_played", { turn: inWords(turn.played) });
    const close = () => {
      this.#putAside = true;
      this.redraw();
    };
    return {
      key: "quiz",
      pins: [],
      spoken: `${word("quiz")} ${played}`,
      forLog: true,
      card: () => adviceCard("quiz", word("quiz"), close, h("p", played)),
    };
  }

  /** @param {State} state */
  #forgetIfUndone({ events }) {
    if (!this.#tried) return;
    const { seat, at, played } = this.#tried;
    const standing = movesBy(events, seat).filter((event) => event.at > at);
    if (standing.length >= played.steps.length) return;
    this.#tried = null;
    this.#showsBetter = false;
  }

  /** The table knows when the turn has ended, so it is asked after each choice until it has.
   * @param {State} state @param {number} at */
  async #judge(state, at) {
    const asking = `${lang} ${this.#tried ? "" : state.chose_at}`;
    if (asking === this.#asked || (state.chose_at ?? 0) <= at) return;
    this.#asked = asking;
    const { id, token } = this.session;
    const turn = await ask("attempt", { id, token, at }).catch(report);
    if (!turn) return;
    this.#tried = turn;
    this.#asked = `${lang} `;
    this.redraw();
  }
}
