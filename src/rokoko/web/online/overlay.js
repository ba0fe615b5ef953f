// The other people, as a table in play shows them: who is here, the clocks, the chat, the banners.

import { art } from "../art/art.js";
import { h, render } from "../page/dom.js";
import { announce, notify, report } from "../page/notices.js";
import { c } from "../page/player.js";
import { sharedOrigin } from "../page/sharing.js";
import { saveRematch } from "../page/storage.js";
import { about, ask } from "../page/transport.js";
import { listed, o, t } from "../page/words.js";
import { chime } from "../sound/sound.js";
import { keepAlerts } from "./alerts.js";
import { Chat, chatLine } from "./chat.js";
import { movedBanner } from "./moved.js";
import { newLinkBanner } from "./newlinks.js";
import { banner, connectionBanner, countdown, icon, presenceMark } from "./parts.js";
import { Recap } from "./recap.js";
import { openThisTable, setAway } from "./this-table.js";

const URGENT_SECONDS = 15;
const BUBBLE_SECONDS = 6;

export class OnlineOverlay {
  #layer = document.createElement("div");
  #chatOpen = false;
  /** @type {About | undefined} */
  #server;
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
    this.recap = new Recap(session, () => this.draw());
    this.session = session;
    this.root = root;
    this.signal = signal;
    this.chat = new Chat(
      () => session,
      () => this.draw(),
    );
    root.after(this.#layer);
    const ticking = setInterval(() => this.#isTicking() && this.draw(), 500);
    session.live.addEventListener("change", () => this.#liveChanged());
    addEventListener("visibilitychange", () => (document.hidden ? this.#leave() : this.#return()), {
      signal,
    });
    signal.addEventListener("abort", () => {
      clearInterval(ticking);
      this.#layer.remove();
    });
    about().then(
      (server) => {
        this.#server = server;
        this.draw();
      },
      // The table reports the same failure.
      () => {},
    );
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
    this.draw();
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
    own.className = "online-tools";
    render(own, this.#tools(state, shared));
    for (const [number, seat] of state.seats.entries()) {
      const slot = this.root.querySelector(`.slot[data-seat="${number}"]`);
      const mark = (shared || seat.away) && presenceMark(seat, number, live.presence);
      if (slot) render(slot, mark, this.#clock(seat));
    }
    const banners = h("div.status-bars", { role: "status" }, this.#banners(state));
    const recap = this.#follows(state) && this.recap.draw(state);
    render(
      this.#layer,
      banners,
      recap,
      this.#chatOpen ? this.#chatPanel(state) : !recap && this.#bubble(state),
    );
  }

  /** @param {Seat | undefined} seat */
  #clock(seat) {
    if (!seat?.deadline) return null;
    const left = seat.deadline - this.session.live.now;
    const title = o("time_left", { name: seat.name, time: countdown(left) });
    return h(
      "span.clock",
      { role: "timer", "aria-label": title, class: left < URGENT_SECONDS && "urgent" },
      icon("hourglass"),
      countdown(left),
    );
  }

  /** @param {State} state @param {boolean} shared */
  #tools(state, shared) {
    const { live, token } = this.session;
    const server = this.#server;
    const own = state.seats[state.seat ?? -1];
    const timed = own?.deadline ? own : state.seats.find((seat) => seat.deadline);
    const unread = (!this.#chatOpen && live.unread) || 0;
    const watching = live.presence?.spectators ?? 0;
    const watched = o("spectators", { n: watching });
    /** @param {"chat" | "friends"} name @param {string} title @param {Props} props @param {Child} [count] */
    const tool = (name, title, props, count) =>
      h(
        `button.tool.${name}-tool`,
        { "aria-label": title, tip: () => ({ title }), ...props },
        icon(name),
        count,
      );
    return [
      watching > 0 &&
        h(
          "span.watching",
          { role: "img", "aria-label": watched, tip: () => ({ title: watched }) },
          icon("eye"),
          watching,
        ),
      this.#clock(timed),
      shared &&
        token &&
        tool(
          "chat",
          unread ? o("chat_unread", { n: unread }) : o("chat"),
          { "aria-expanded": this.#chatOpen, onclick: () => this.#showChat(!this.#chatOpen) },
          unread > 0 && h("span.unread", unread),
        ),
      server &&
        (shared || sharedOrigin(server)) &&
        tool("friends", o("this_table"), {
          onclick: () => openThisTable(this.session, state, server),
        }),
    ];
  }

  /** @param {State} state */
  #banners(state) {
    const { id, status, deserted, absence, may_accept_rating } = state;
    const { live, token } = this.session;
    const accept = () => ask("accept_rating", { id, token }).catch(report);
    /** @param {string} label @param {() => void} onclick @param {string} [move] */
    const button = (label, onclick, move) =>
      h("button.button.primary", { onclick, "data-move": move }, label);
    const weakened = state.seats.flatMap((seat) => (seat.weakened ? seat.name : []));
    const ranOut = this.#absent("time").length > 0;
    return [
      connectionBanner(live),
      this.#server && movedBanner(this.session, state, this.#server, live),
      status === "playing" && newLinkBanner(state, () => this.draw()),
      status === "playing" &&
        this.#absent().length > 0 &&
        banner(
          "away",
          [
            o(`${ranOut ? "time_ran_out" : "you_left"}${deserted ? "_last" : ""}`),
            " ",
            absence && o(`absence_${absence}`),
          ],
          button(o("come_back"), () => this.#comeBack(), "come back"),
        ),
      status === "playing" &&
        !this.#absent().length &&
        absence === "left" &&
        this.#once("left", o("absence_left")),
      status === "playing" &&
        weakened.length > 0 &&
        this.#once("weakened", t("ball_weakened", { names: listed(weakened), n: weakened.length })),
      may_accept_rating &&
        this.#once("rating", o("rating_offered"), o("not_rated"), button(o("play_rated"), accept)),
    ];
  }

  /** A banner that stays until it is dismissed.
   * @param {string} kind @param {string} text @param {string} [dismissal] @param {Child} [action] */
  #once(kind, text, dismissal = c("understood"), action = null) {
    const onclick = () => {
      this.#dismissed.add(kind);
      this.draw();
    };
    return (
      !this.#dismissed.has(kind) &&
      banner(kind, text, [action, h("button.button", { onclick }, dismissal)])
    );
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

  /** @param {State} state */
  #chatPanel({ seats }) {
    const close = () => this.#showChat(false);
    const onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
      if (key === "Escape") close();
    };
    return h(
      "aside.chat-panel",
      { "aria-label": o("chat"), onkeydown },
      h(
        "header",
        h("h2", o("chat")),
        h("button.tool", { "aria-label": t("close"), onclick: close }, art("close")),
      ),
      this.chat.draw(this.session.live, seats),
    );
  }

  /** The latest line, for a moment. @param {State} state */
  #bubble({ seats }) {
    const { chat, now, unread } = this.session.live;
    const last = chat.at(-1);
    const fresh = last && now - last.sent_at < BUBBLE_SECONDS && unread;
    return fresh && h("div.bubble", { "aria-hidden": true }, chatLine(last, seats));
  }
}
