// What the person can ask of the table.

import { confirm } from "../dialogs/confirm.js";
import { playLevel } from "../dialogs/ladder.js";
import { openPlayOn } from "../dialogs/seating.js";
import { offerStudy, study } from "../dialogs/study.js";
import { TAB_OF } from "../draw/layout.js";
import { objectOf, verbOf } from "../draw/piece.js";
import { find, point } from "../motion/pointing.js";
import { download, shown } from "../page/dom.js";
import { notify, report } from "../page/notices.js";
import { holds } from "../page/pace.js";
import { enterGame } from "../page/routes.js";
import { ask } from "../page/transport.js";
import { say, t } from "../page/words.js";
import { chosenComponents } from "../sets/library.js";
import { focusTargets } from "./keys.js";

export class Input {
  point = point;

  /**
   * @param {HTMLElement} root is marked busy while a request is out
   * @param {{session: import("./session.js").Session, playback: {skip(): void}, choices: Choices,
   *   ball: import("./ball.js").Ball, curtain: {lift(): Promise<void>}}} parts
   * @param {() => void} redraw
   */
  constructor(root, { session, playback, choices, ball, curtain }, redraw) {
    this.root = root;
    this.session = session;
    this.playback = playback;
    this.choices = choices;
    this.ball = ball;
    this.curtain = curtain;
    this.redraw = redraw;
  }

  /** @param {Partial<Choices>} change */
  choose(change) {
    Object.assign(this.choices, change);
    this.redraw();
  }

  /** One request at a time: a double click makes one move. @param {() => Promise<void>} request */
  async request(request) {
    const { root } = this;
    if (root.ariaBusy) return;
    root.ariaBusy = "true";
    try {
      await request();
    } catch (error) {
      report(error);
    } finally {
      root.ariaBusy = null;
    }
  }

  /** A move, after a warning if it needs one. @param {string} move */
  play(move) {
    const { offers, outlook } = this.session.state ?? {};
    const { intent } = this.choices;
    const offer = offers?.find((other) => other.move === move);
    // For a moment after a move, the regions that it did not touch still show the last offers.
    if (!offer || offer.why) return;
    if (offer.last_master) this.choose({ warning: move });
    else if (intent && outlook?.cards_for[intent]?.includes(objectOf(move)))
      this.send([move, intent]);
    else this.send([move]);
  }

  /** @param {string[]} moves */
  send(moves) {
    // A hand has its own button to confirm it, and leaves nothing to show meanwhile.
    const hold = holds() && !this.choices.guided && verbOf(moves[0]) !== "pick";
    return this.request(() => this.session.play(moves, hold));
  }

  /** Ends the wait after a turn. */
  goOn() {
    if (this.session.state?.held) this.request(() => this.session.release());
  }

  /** Puts back the card in play and takes up another. @param {string} card */
  swap(card) {
    return this.request(async () => {
      await this.session.undo();
      await this.session.play([`use ${card}`]);
    });
  }

  undo() {
    const { state } = this.session;
    const takeBack = () => this.request(() => this.session.undo(true));
    if (this.choices.warning || this.choices.intent) this.cancel();
    else if (!state || state.is_over) return;
    else if (this.choices.guided) notify(say("coach.learn.barred"));
    else if (state.can_undo) this.request(() => this.session.undo());
    else if (!state.can_take_back) notify(t("why_no_undo"));
    else if (state.seats.some((seat) => seat.takebacks)) takeBack();
    else confirm(t("take_back"), t("take_back_warning"), takeBack, t("leave_played"));
  }

  restart() {
    this.request(() => this.session.restart());
  }

  cancel() {
    this.choose({ warning: null, focus: null, intent: null });
  }

  /** Leaves only one kind of move glowing, and brings it into view. @param {string} verb */
  narrow(verb) {
    const inView = shown(`[data-move^="${verb} "]`).length > 0;
    if (this.choices.focus === verb && inView) return this.choose({ focus: null });
    this.choose({ focus: verb === "rent" ? null : verb, tab: TAB_OF[verb] });
    focusTargets(verb);
  }

  /** @param {string} tab */
  showTab(tab) {
    this.choose({ tab, browsing: tab !== "market" });
  }

  /** Brings what a line of the log tells of into view. @param {GameEvent} event */
  reveal(event) {
    this.showTab(event.space ? "palace" : "market");
    find(`space:${event.space}`)?.scrollIntoView({ block: "nearest" });
    point(event);
  }

  skip() {
    this.playback.skip();
  }

  liftCurtain() {
    return this.request(() => this.curtain.lift());
  }

  showScores() {
    this.ball.showScores();
  }

  /** @param {number} at */
  visit(at) {
    return this.ball.visit(at).catch(report);
  }

  /** @param {number} direction */
  step(direction) {
    this.ball.step(direction).catch(report);
  }

  /** @param {number} at */
  playOn(at) {
    const { id, state } = this.session;
    if (state) openPlayOn(id, at, state.seats);
  }

  /** @param {number} [at] */
  study(at) {
    if (at === undefined) offerStudy(this.session);
    else this.request(() => study(this.session, at));
  }

  download() {
    const { id } = this.session;
    ask("record", { id }).then((text) => download(`rokoko-${id}.json`, text), report);
  }

  /** @param {number} level */
  playLevel(level) {
    playLevel(level, chosenComponents);
  }

  rematch() {
    const { id, token, tokens, state } = this.session;
    return this.request(async () => {
      const next = state?.rematch ?? (await ask("rematch", { id, token })).id;
      enterGame(next, [...tokens.values()]);
    });
  }
}
