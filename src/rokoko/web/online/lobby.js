// A table before it starts: guests arrive by its invitation, and the host begins.

import { art, seal } from "../art/art.js";
import { scene } from "../art/scene.js";
import { suggestedBot } from "../dialogs/ladder.js";
import { botKind, botOptions, botPortrait, portraitButton } from "../dialogs/levels.js";
import { languageSwitch } from "../dialogs/menu.js";
import { openRules } from "../dialogs/rules.js";
import { field, h, render } from "../page/dom.js";
import { explain, report, storageNote } from "../page/notices.js";
import { c, refreshAccount } from "../page/player.js";
import { gameLink } from "../page/routes.js";
import { forgetGame, recall, remember, saveGame } from "../page/storage.js";
import { ask, askOnce, isUnanswered, transport } from "../page/transport.js";
import { lang, listed, o, t } from "../page/words.js";
import { chime } from "../sound/sound.js";
import { Chat } from "./chat.js";
import { arrivalHelp, openNotice, refreshHosting } from "./hosting.js";
import { Link } from "./links.js";
import { movedBanner } from "./moved.js";
import { connectionBanner, presenceMark } from "./parts.js";
import { openThisTable, timeLimit } from "./this-table.js";

/** The frame of every page between the home page and the table.
 * @param {string} title @param {string} kind @param {...Child} body */
export const framedPage = (title, kind, ...body) =>
  h(
    "main.home.framed",
    scene(),
    h("a.button.way-home", { href: "#" }, t("home")),
    languageSwitch(),
    h(
      `div.dialog.${kind}`,
      h("header", art("crest", "crest"), h("h1", title)),
      h("div.dialog-body", body),
    ),
  );

/** Takes a seat under the name last typed in a lobby, which becomes this browser's only then.
 * @param {string} id @param {string} [invitation] @param {number | null} [shown] the time limit */
export async function join(id, invitation = "", shown = null) {
  const name = recall("guest_name", "");
  const request = { id, invitation, name, turn_seconds: shown, enrol: true };
  const { token } = await askOnce("join", request, id);
  saveGame(id, [token]);
  remember("name", name);
  // The seat is taken whether or not this succeeds.
  await refreshAccount().catch(() => {});
  location.replace(gameLink(id));
}

export class Lobby {
  /** @type {State | undefined} */
  #state;
  /** @type {Link | undefined} */
  #link;
  #name = recall("name", "");
  #problem = "";
  #busy = false;
  #closed = new AbortController();
  #wasLost = false;
  /** What a guest is offered while they wait. @type {(() => Child) | undefined} */
  meanwhile;

  /**
   * @param {HTMLElement} root @param {About} server
   * @param {{id: string, tokens: string[], invitation?: string}} visit
   * @param {() => void} started
   */
  constructor(root, server, { id, tokens, invitation }, started) {
    this.root = root;
    this.server = server;
    this.invitation = invitation;
    /** @type {Place} */
    this.place = { id, token: tokens[0] ?? null };
    this.bot = suggestedBot();
    this.chat = new Chat(
      () => this.place,
      () => this.draw(),
    );
    const watch = () => ({ type: "watch", token: this.place.token, others: tokens.slice(1), lang });
    this.live = transport.follow(id, watch, (state) => {
      if (state.status === "lobby") return this.#show(state);
      if (this.place.token) chime();
      started();
    });
    this.live.addEventListener("change", () => this.#liveChanged());
    this.live.connect();
    addEventListener("visibilitychange", () => this.draw(), this.#closed);
    document.title = "Rokokó";
  }

  refresh() {
    this.live.watch();
    this.draw();
  }

  close() {
    this.#closed.abort();
    this.live.close();
  }

  /** The host may have started the server again, so that friends can reach it. */
  #liveChanged() {
    const { status } = this.live;
    if (status === "open" && this.#wasLost) refreshHosting().catch(report);
    // If the device was signed out, this tells it so.
    if (status === "unseated") refreshAccount().catch(report);
    this.#wasLost = status === "lost";
    this.draw();
  }

  /** @param {State} state */
  #show(state) {
    this.#state = state;
    if (state.invitation) {
      this.#link ??= new Link(["join", state.id, state.invitation], () => this.draw());
    }
    this.draw();
  }

  /** @param {() => Promise<unknown>} work */
  async #attempt(work) {
    if (this.#busy) return;
    this.#busy = true;
    this.#problem = await work().then(() => "", explain);
    this.#busy = false;
    this.draw();
  }

  /** @param {Event} event */
  #join(event) {
    event.preventDefault();
    remember("guest_name", this.#name.trim());
    this.#attempt(() => join(this.place.id, this.invitation, this.#state?.options.turn_seconds));
  }

  #giveUp() {
    const { id, token } = this.place;
    this.#attempt(async () => {
      await ask("reseat", { id, token, seat: this.#state?.seat ?? -1 });
      forgetGame(id);
      location.hash = "";
    });
  }

  draw() {
    const state = this.#state;
    if (this.#closed.signal.aborted) return;
    const moved = state && movedBanner(this.place, state, this.server, this.live);
    const lost = h("div.status-bars", { role: "status" }, connectionBanner(this.live), moved);
    if (["refused", "unseated"].includes(this.live.status)) {
      const freed = h("p", { role: "alert" }, o("connection_unseated"));
      render(this.root, framedPage("Rokokó", "slim", freed));
    } else render(this.root, state && this.#page(state), lost);
  }

  /** @param {State} state */
  #page(state) {
    const hosts = listed(state.seats.flatMap((seat) => (seat.host ? seat.name : [])));
    const me = state.seats[state.seat ?? -1];
    const title = hosts ? o("table_of", { name: hosts }) : o("new_table");
    const seats = h(
      "section.seating",
      { "aria-label": t("players") },
      h(
        "ol.places",
        state.seats.map((seat, number) => this.#place(seat, number, state)),
      ),
      h("p.hint", timeLimit(state.options), state.options.hints && ` ${o("hints_allowed")}`),
      state.options.rated && h("p.hint", c("rated_table")),
    );
    const problem = h("p.problem", { role: "alert" }, this.#problem);
    if (!me) return framedPage(title, "slim", this.#joinForm(state, hosts), problem, seats);
    const share = () => openThisTable(this.place, state, this.server);
    return framedPage(
      title,
      "roomy",
      this.#link
        ? [
            h("h2", o("invite")),
            this.#link.draw(o("invitation"), o("invite_note"), arrivalHelp(this.server)),
          ]
        : [h("p.awaiting", o("await_host", { name: hosts })), this.meanwhile?.()],
      this.server.share_url && openNotice(this.server),
      me.host && this.server.open_tables && this.#listing(state),
      h("div.columns", seats, this.chat.draw(this.live, state.seats)),
      problem,
      me.host && this.#start(state),
      h(
        "div.buttons",
        h("button.link", { onclick: share }, o("this_table")),
        h("button.link", { onclick: openRules }, t("rules")),
        !me.host && h("button.link", { onclick: () => this.#giveUp() }, o("give_up_seat")),
      ),
    );
  }

  /** @param {State} state */
  #listing({ options }) {
    const onchange = async (/** @type {Event} */ event) => {
      const box = field(event);
      await this.#attempt(() => ask("listing", { ...this.place, listed: box.checked }));
      if (this.#problem) box.checked = options.listed;
    };
    const box = h("input", { type: "checkbox", checked: options.listed, onchange });
    return h("label.check", box, c("list_table"));
  }

  /** For someone without a seat. @param {State} state @param {string} hosts */
  #joinForm({ id, seats }, hosts) {
    // The last seat may be this very person's, if the answer was lost.
    if (!seats.some((seat) => seat.open) && !isUnanswered(id))
      return h("p.awaiting", o("table_full"));
    if (!this.invitation) return h("p.awaiting", o("uninvited", { name: hosts || o("the_host") }));
    const name = {
      type: "text",
      value: this.#name,
      required: true,
      autofocus: true,
      autocomplete: "nickname",
      maxlength: this.server.limits.name,
      oninput: (/** @type {Event} */ event) => {
        this.#name = field(event).value;
        this.draw();
      },
    };
    return h(
      "form.join-form",
      { onsubmit: (/** @type {Event} */ event) => this.#join(event) },
      h("p", o("invited")),
      storageNote(),
      h("label", o("your_name"), h("input", name)),
      h("div.submit", h("button.button.primary", { type: "submit" }, o("take_seat"))),
    );
  }

  /** @param {Seat} seat @param {number} number @param {State} state */
  #place(seat, number, state) {
    const hosting = state.seats[state.seat ?? -1]?.host;
    const put = (/** @type {string | null} */ bot) => () =>
      this.#attempt(() => ask("reseat", { ...this.place, seat: number, bot }));
    const notes = [
      number === state.seat && t("status_you"),
      seat.host && o("host"),
      seat.bot && `${botKind(seat.bot)} · ${this.server.ratings[seat.bot]}`,
    ];
    const free = { "aria-label": o("free_seat", { name: seat.name }), onclick: put(null) };
    return h(
      "li",
      { class: seat.open && "vacant" },
      h("span.sitter", seal(number), presenceMark(seat, number, this.live.presence)),
      seat.bot && botPortrait(seat.bot),
      h("span.sitting", h("b", seat.name), h("small", notes.filter(Boolean).join(" · "))),
      hosting && seat.open && h("button.link", { onclick: put(this.bot) }, o("seat_a_bot")),
      hosting && !seat.open && !seat.host && h("button.tool", free, art("close")),
    );
  }

  /** @param {State} state */
  #start({ seats }) {
    const n = seats.filter((seat) => seat.open).length;
    const choose = (/** @type {string} */ bot) => {
      this.bot = bot;
      this.draw();
    };
    const fill = {
      value: this.bot,
      onchange: (/** @type {Event} */ event) => choose(field(event).value),
    };
    const start = (/** @type {string | null} */ bot) => () =>
      this.#attempt(() => ask("start", { ...this.place, bot }));
    return h(
      "div.starting",
      n > 0 &&
        h(
          "div.row",
          h("label", o("fill_with", { n }), h("select", fill, botOptions(this.server, this.bot))),
          portraitButton(this.server, this.bot, choose),
        ),
      h("div.submit", h("button.button.primary", { onclick: start(this.bot) }, t("start_game"))),
      n > 0 &&
        seats.length - n > 1 &&
        h("button.link", { onclick: start(null) }, o("start_without", { n })),
    );
  }
}
