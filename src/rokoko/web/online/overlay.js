// The other people, as a table in play shows them: who is here, the clocks, the chat, the banners.

import { button, primary } from "../dialogs/controls.js";
import { h, render } from "../page/dom.js";
import { announce, notify, report } from "../page/notices.js";
import { c } from "../page/player.js";
import { sharedOrigin } from "../page/sharing.js";
import { saveRematch } from "../page/storage.js";
import { ask } from "../page/transport.js";
import { keepDrawn, redraw } from "../page/views.js";
import { listed, o, t } from "../page/words.js";
import { chime } from "../sound/sound.js";
import { keepAlerts } from "./alerts.js";
import { Chat, chatLine } from "./chat.js";
import { movedBanner } from "./moved.js";
import { newLinkBanner } from "./newlinks.js";
import { banner, connectionBanner, countdown, icon, presenceMark, sidePanel } from "./parts.js";
import { Recap } from "./recap.js";
import { openThisTable, setAway } from "./this-table.js";

const URGENT_SECONDS = 15;
const BUBBLE_SECONDS = 6;

export class OnlineOverlay {
  #layer = document.createElement("div");
  #chatOpen = false;
  /** The last state that `#note` handled. @type {State | undefined} */
  #noted;
  #wasLost = false;
  /** @type {Set<string>} */
  #dismissed = new Set();
  #spoken = Number.POSITIVE_INFINITY;

  /** @param {GameSession} session
   * @param {HTMLElement} root @param {() => void} skip to the present @param {AbortSignal} signal */
  constructor(session, root, skip, signal) {
    this.skip = skip;
    this.recap = new Recap(session);
    this.session = session;
    this.root = root;
    this.signal = signal;
    this.chat = new Chat(session);
    root.after(this.#layer);
    const ticking = setInterval(() => this.#isTicking() && this.draw(), 500);
    session.live.addEventListener("change", () => this.#liveChanged());
    const turned = () => (document.hidden ? this.#leave() : this.#return());
    addEventListener("visibilitychange", turned, { signal });
    signal.addEventListener("abort", () => {
      clearInterval(ticking);
      this.#layer.remove();
    });
    keepDrawn(this.#layer, () => this.draw(), signal);
  }

  /** Whether somebody plays on another device. @param {State} state */
  #isShared({ seats }) {
    return seats.some((seat, number) => !seat.bot && !this.session.tokens.has(number));
  }

  /** The tokens of this browser's seats that a stand-in is playing. @param {string} [why] */
  #absent(why) {
    const { state, tokens } = this.session;
    return [...tokens].flatMap(([number, token]) => {
      const away = state?.seats[number].away;
      return away && (!why || away === why) ? token : [];
    });
  }

  /** @param {string} [why] */
  #comeBack(why) {
    const { session } = this;
    if (session.state?.status !== "playing") return;
    for (const token of this.#absent(why)) setAway({ id: session.id, token }, false).catch(report);
  }

  #isTicking() {
    const bubble = this.#layer.querySelector(".bubble");
    return !document.hidden && (bubble || this.session.state?.seats.some((seat) => seat.deadline));
  }

  #liveChanged() {
    const { status, chat } = this.session.live;
    if (status === "unseated") {
      // The hand must leave the screen. If the device was signed out, the home page says so.
      notify(o("connection_unseated"));
      location.hash = "";
    }
    if (status !== "open") this.#leave();
    else if (this.#wasLost && !document.hidden) this.#return();
    this.#wasLost = status !== "open";
    const last = chat.at(-1);
    if (last && last.number > this.#spoken && !this.#chatOpen)
      announce(`${last.name}: ${last.text}`);
    this.#spoken = last?.number ?? 0;
    redraw();
  }

  /** Whether things can happen that this person would want to be told of. @param {State} state */
  #follows(state) {
    const stoodIn = this.session.log.some((event) => event.stand_in);
    return state.seat !== null && !state.is_over && (this.#isShared(state) || stoodIn);
  }

  #leave() {
    if (this.session.state) this.recap.leave(this.session.state);
  }

  /** On coming back, skips to the present: replaying the moves would use up the person's clock. */
  async #return() {
    try {
      await this.session.catchUp();
    } catch {
      // The socket notices too, and leads back here once it is mended.
      return;
    }
    if (this.session.state && this.#follows(this.session.state)) this.skip();
    this.#comeBack("time");
    this.#recap();
    this.draw();
  }

  #recap() {
    const { state } = this.session;
    const here = !document.hidden && !this.#absent().length;
    if (state && here && this.#follows(state)) this.recap.comeBack(state);
  }

  /** @param {State} state */
  #note(state) {
    const { session } = this;
    const before = this.#noted;
    this.#noted = state;
    if (!before) {
      this.#leave();
      this.#recap();
      // Only a seat whose time ran out. One left to a bot stays so, as phones reload pages unasked.
      this.#comeBack("time");
      if (this.#isShared(state) && !state.is_over) keepAlerts(session);
    } else if (
      state.offers.length &&
      (!before.offers.length || state.view.round > before.view.round)
    ) {
      // An undo also gives the person a turn, but they know of that one.
      if (state.epoch === before.epoch) chime();
    }
    if (this.#absent().length) this.#leave();
    else if (before?.seats.some((seat, number) => seat.away && session.tokens.has(number))) {
      this.#recap();
    }
    for (const [number, { name, away }] of state.seats.entries()) {
      if (away && before && !before.seats[number].away && !session.tokens.has(number)) {
        notify(o("presence_stand_in", { name }));
      }
    }
    if (state.rematch && !before?.rematch && session.token) saveRematch(state.id, state.rematch);
  }

  /** Called whenever the table is drawn, and whenever only presence, chat or a clock has changed. */
  draw() {
    const { state, live } = this.session;
    const header = this.root.querySelector('.slot[data-slot="header"]');
    if (!state || !header || this.signal.aborted) return;
    if (state !== this.#noted) this.#note(state);
    const shared = this.#isShared(state);
    // In an element of our own, since others draw in the same slot.
    const own =
      header.querySelector(".online-tools") ?? header.appendChild(document.createElement("div"));
    own.className = "online-tools row";
    const recap = this.#follows(state) && this.recap.draw(state);
    render(own, this.#follows(state) && this.recap.button(), this.#tools(state, shared));
    for (const [number, seat] of state.seats.entries()) {
      const slot = this.root.querySelector(`.slot[data-seat="${number}"]`);
      const mark = (shared || seat.away) && presenceMark(seat, number, live.presence);
      if (slot) render(slot, mark, this.#clock(seat));
    }
    const banners = h("div.status-bars", { role: "status" }, this.#banners(state));
    const close = () => this.#showChat(false);
    const chat = this.#chatOpen && sidePanel(o("chat"), close, this.chat.draw(live, state.seats));
    render(this.#layer, banners, recap, chat || (!recap && this.#bubble(state)));
  }

  /** @param {Seat | undefined} seat */
  #clock(seat) {
    if (!seat?.deadline) return null;
    const left = seat.deadline - this.session.live.now;
    const title = o("time_left", { name: seat.name, time: countdown(left) });
    return h(
      "span.clock.inline",
      { role: "timer", "aria-label": title, class: left < URGENT_SECONDS && "urgent" },
      icon("hourglass"),
      countdown(left),
    );
  }

  /** @param {State} state @param {boolean} shared */
  #tools(state, shared) {
    const { live, token } = this.session;
    const own = state.seats[state.seat ?? -1];
    const timed = own?.deadline ? own : state.seats.find((seat) => seat.deadline);
    const unread = (!this.#chatOpen && live.unread) || 0;
    const watching = live.presence?.spectators ?? 0;
    /** An icon's name, for screen readers and as a tip. @param {string} title */
    const titled = (title) => ({ "aria-label": title, tip: () => ({ title }) });
    const eye = { role: "img", ...titled(o("spectators", { n: watching })) };
    const chat = {
      ...titled(unread ? o("chat_unread", { n: unread }) : o("chat")),
      "aria-expanded": this.#chatOpen,
      onclick: () => this.#showChat(!this.#chatOpen),
    };
    const count = unread > 0 && h("span.unread", unread);
    const links = { ...titled(o("this_table")), onclick: () => openThisTable(this.session, state) };
    return [
      watching > 0 && h("span.watching.inline.tight.hint", eye, icon("eye"), watching),
      this.#clock(timed),
      shared && token && h("button.tool.chat-tool", chat, icon("chat"), count),
      (shared || sharedOrigin()) && h("button.tool.friends-tool", links, icon("friends")),
    ];
  }

  /** @param {State} state */
  #banners(state) {
    const { id, live, token } = this.session;
    const accept = primary(o("play_rated"), () =>
      ask("accept_rating", { id, token }).catch(report),
    );
    return [
      connectionBanner(live),
      movedBanner(this.session, state, live),
      state.status === "playing" && this.#playBanners(state),
      state.may_accept_rating && this.#once("rating", o("rating_offered"), o("not_rated"), accept),
    ];
  }

  /** @param {State} state */
  #playBanners(state) {
    const { seats, deserted, absence } = state;
    const isAway = this.#absent().length > 0;
    const why = this.#absent("time").length ? "time_ran_out" : "you_left";
    const away = [o(deserted ? `${why}_last` : why), " ", absence && o(`absence_${absence}`)];
    const back = { onclick: () => this.#comeBack(), "data-move": "come back" };
    const weakened = seats.flatMap((seat) => (seat.weakened ? seat.name : []));
    const names = { names: listed(weakened), n: weakened.length };
    return [
      newLinkBanner(state),
      isAway && banner("away", away, h("button.button.primary", back, o("come_back"))),
      !isAway && absence === "left" && this.#once("left", o("absence_left")),
      weakened.length > 0 && this.#once("weakened", t("ball_weakened", names)),
    ];
  }

  /** A banner that stays until it is dismissed.
   * @param {string} kind @param {string} text @param {string} [dismissal] @param {Child} [action] */
  #once(kind, text, dismissal = c("understood"), action = null) {
    const onclick = () => this.#dismissed.add(kind);
    return !this.#dismissed.has(kind) && banner(kind, text, [action, button(dismissal, onclick)]);
  }

  /** @param {boolean} open */
  #showChat(open) {
    this.#chatOpen = open;
    this.draw();
    const next = open
      ? this.#layer.querySelector("textarea")
      : this.root.querySelector(".chat-tool");
    if (next instanceof HTMLElement) next.focus();
  }

  /** The latest line, for a moment. @param {State} state */
  #bubble({ seats }) {
    const { chat, now, unread } = this.session.live;
    const last = chat.at(-1);
    const fresh = last && now - last.sent_at < BUBBLE_SECONDS && unread;
    return fresh && h("div.bubble", { "aria-hidden": true }, chatLine(last, seats));
  }
}
