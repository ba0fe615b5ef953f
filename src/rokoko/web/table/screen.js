// A game on the screen: joins the session, the playback, the input and the drawing.

import { art } from "../art/art.js";
import { joinCommission } from "../career/at-table.js";
import { Coach } from "../coach/coach.js";
import { ballCaption } from "../draw/ending.js";
import { layout, watchLayout } from "../draw/layout.js";
import { ALL_SCORED } from "../draw/parts.js";
import { prompt } from "../draw/prompt.js";
import { drawMove, drawTable } from "../draw/table.js";
import { actorOf, lastTurnsOf } from "../draw/turns.js";
import { launchFireworks } from "../motion/fireworks.js";
import { flourish } from "../motion/flourishes.js";
import { clearFlights, travel } from "../motion/travel.js";
import { OnlineOverlay } from "../online/overlay.js";
import { h, render } from "../page/dom.js";
import { announce, explain, report } from "../page/notices.js";
import { marks, PACES, PAINT_MS, pace } from "../page/pace.js";
import { updateProgress } from "../page/progress.js";
import { recallForGame, rememberForGame } from "../page/storage.js";
import { refreshTip } from "../page/tips.js";
import { transport } from "../page/transport.js";
import { t } from "../page/words.js";
import { playEffects, playEvents } from "../sound/sound.js";
import { Ball } from "./ball.js";
import { Camera } from "./camera.js";
import { Curtain } from "./curtain.js";
import { Input } from "./input.js";
import { focusTargets, keepFocus, watchKeys } from "./keys.js";
import { between, Playback } from "./playback.js";
import { sayRemark } from "./remarks.js";
import { Session } from "./session.js";

/** Against bots alone, a move is held only for as long as it takes to show it. */
const OWN_MOVE_MS = 1600;

export class TableScreen {
  /** @type {Choices} */
  choices = {
    tab: "market",
    browsing: false,
    focus: null,
    intent: null,
    picks: [],
    warning: null,
    scored: null,
    explained: [],
    logLines: 30,
    guided: false,
  };
  /** The table as last drawn. @type {TableView | undefined} */
  table;
  /** Names the decision in front of the person, to tell when it changes. */
  #decision = "";
  #holdTimer = 0;
  #closed = new AbortController();

  /** @param {HTMLElement} root @param {string} id
   * @param {{Session: typeof Session, join(table: TableView): void}} [study] for a puzzle or a study */
  constructor(root, id, study) {
    this.root = root;
    this.study = study;
    this.session = new (study?.Session ?? Session)(id, (frames) => this.#changed(frames));
    this.playback = new Playback(this.session, (events) => this.#show(events));
    const { session, playback, choices } = this;
    const { signal } = this.#closed;
    this.ball = new Ball(session, playback, choices, (part) => this.score(part));
    this.curtain = new Curtain(session, () => this.draw());
    this.camera = new Camera(choices, () => this.draw());
    const parts = { session, playback, choices, ball: this.ball, curtain: this.curtain };
    this.input = new Input(root, parts, () => this.draw());
    this.coach = new Coach(session, this.input, signal);
    this.overlay =
      transport.can.online && !study
        ? new OnlineOverlay(session, root, () => playback.skip(), signal)
        : undefined;
    watchKeys(this.input, signal);
    watchLayout(() => this.draw(), signal);
    this.#open().catch((error) => this.#fail(error));
  }

  async #open() {
    await this.coach.lesson.open();
    if (!this.#closed.signal.aborted) await this.session.open();
    const step = recallForGame("step", this.session.id);
    if (step !== undefined && this.session.state?.is_over) await this.ball.visit(step);
  }

  refresh() {
    Promise.all([this.session.reload(), this.coach.lesson.open()]).then(() => this.draw(), report);
  }

  close() {
    this.#closed.abort();
    this.session.live.close();
    this.playback.stop();
    clearTimeout(this.#holdTimer);
    this.ball.stop();
    this.camera.stop();
    rememberForGame("step", this.session.id);
    clearFlights();
    this.root.ariaBusy = null;
  }

  /** Draws the next part of the final scoring. @param {string} [part] */
  score(part) {
    const lifts = part === "terrace" ? (this.table?.standings.terrace ?? []) : [];
    travel(
      lifts.map(({ dress, seat }) => ({ at: 0, type: "rise", text: null, dress, seat })),
      () => this.draw(),
    );
    if (this.table) announce(ballCaption(this.table).join(". "));
    // The last word would give the winner away, so it waits for the scoring.
    if (this.choices.scored === ALL_SCORED) sayRemark(this.table, this.session.log.slice(-1));
    if (lifts.length || !part) launchFireworks();
    if (part) playEffects(lifts.length ? "fireworks" : "score");
  }

  /** @param {GameEvent[]} [move] the person's own, to be painted a frame before all the rest */
  draw(move) {
    const table = this.#gather();
    if (!table || this.#closed.signal.aborted) return;
    this.coach.join(table);
    this.study?.join(table);
    joinCommission(table);
    this.table = table;
    if (move) {
      drawMove(this.root, { ...table, partial: true }, move);
      setTimeout(() => this.draw(), PAINT_MS);
      return;
    }
    const { state, choices } = table;
    const decision = table.offers.size || choices.warning ? `${state.seat} ${state.version}` : "";
    const moved = decision !== this.#decision;
    this.#decision = decision;
    const verb = moved && decision ? this.camera.turnTo(table) : undefined;
    render(this.root, drawTable(table));
    this.overlay?.draw();
    document.title = decision ? `${t("lead_turn")} Rokokó` : "Rokokó";
    if (verb) focusTargets(verb);
    if (moved && decision) queueMicrotask(() => announce(prompt(table).join(" ")));
    keepFocus(moved);
    refreshTip();
    this.coach.point();
  }

  /** @returns {TableView | undefined} */
  #gather() {
    const { state, box, log, tokens } = this.session;
    const { frame, behind } = this.playback;
    if (!state || !box || !frame) return undefined;
    this.curtain.update(behind || !!state.held);
    const { seat: curtain, liftable } = this.curtain;
    const acting = !behind && curtain === null && !this.choices.warning;
    const offers = new Map(acting ? state.offers.map((offer) => [offer.move, offer]) : []);
    const shown = between(this.playback.log, { at: -1 }, frame);
    return {
      at: frame.at,
      view: frame.view,
      standings: frame.standings,
      outlook: frame.outlook,
      progress: frame.progress ?? state.progress,
      state: { ...state, events: log },
      box,
      log: shown,
      offers,
      actor: offers.size || state.held ? null : actorOf(shown, frame.view, state, behind),
      lastTurns: lastTurnsOf(shown, state.seat),
      layout: layout(),
      compact: layout() !== "wide",
      marks: marks(),
      curtain,
      liftable,
      shared: tokens.size > 1,
      behind,
      choices: this.choices,
      input: this.input,
    };
  }

  /** @param {Frame[] | null} frames */
  #changed(frames) {
    const { state } = this.session;
    const before = this.table?.state;
    if (!state?.view) return;
    if (before?.version !== state.version || before.seat !== state.seat) {
      Object.assign(this.choices, { focus: null, intent: null, picks: [], warning: null });
    }
    if (state.is_over && !before?.is_over) updateProgress().then(() => this.draw(), console.warn);
    this.#timeHold(state);
    if (!before && state.is_over)
      Object.assign(this.choices, { scored: ALL_SCORED, tab: "market" });
    if (!state.is_over) this.choices.scored = null;
    // Someone stepping through a finished game stays where they are.
    if (before?.is_over && state.is_over && !this.playback.behind) this.draw();
    else this.playback.add(frames);
  }

  /** @param {State} state */
  #timeHold({ held, now, seats }) {
    clearTimeout(this.#holdTimer);
    if (!held) return;
    const alone = seats.filter((seat) => !seat.bot).length === 1;
    const showing = alone ? Math.max(OWN_MOVE_MS, PACES[pace()]) : Number.POSITIVE_INFINITY;
    const wait = Math.min(showing, 1000 * (held.until - now));
    this.#holdTimer = setTimeout(() => this.input.goOn(), wait);
  }

  /** @param {GameEvent[]} events */
  #show(events) {
    const live = !this.table?.state.is_over || this.table.behind;
    const ends = live && !!this.table && !!this.session.state?.is_over && !this.playback.behind;
    this.camera.follow(events, this.session.seat);
    if (ends) this.camera.stop();
    if (ends && this.study) Object.assign(this.choices, { scored: ALL_SCORED, tab: "market" });
    else if (ends) this.ball.begin();
    const clicked = this.root.ariaBusy && this.camera.own && !ends;
    travel(events, () => this.draw(clicked ? events : undefined));
    for (const { text } of events) if (text) announce(text);
    playEvents(events, this.session.seat);
    flourish(events, this.session.state?.rounds ?? 0);
    if (live && !ends) sayRemark(this.table, events);
    if (ends && !this.study) this.score();
  }

  /** @param {unknown} error */
  #fail(error) {
    if (this.#closed.signal.aborted) return;
    const home = h("a.button.primary", { href: "#" }, t("home"));
    const title = [art("crest", "crest"), h("h1", "Rokokó")];
    render(this.root, h("main.plain", title, h("p", explain(error)), home));
  }
}

/** @param {HTMLElement} root @param {string} id @returns {Page} */
export const openTable = (root, id) => new TableScreen(root, id);
