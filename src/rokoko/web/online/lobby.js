// A table before it starts: guests arrive by its invitation, and the host begins.

import { art, seal } from "../art/art.js";
import { scene } from "../art/scene.js";
import {
  checkbox,
  form,
  input,
  labelled,
  link,
  primary,
  problem,
  select,
  tool,
} from "../dialogs/controls.js";
import { suggestedBot } from "../dialogs/ladder.js";
import { botKind, botOptions, botPortrait, portraitButton } from "../dialogs/levels.js";
import { languageSwitch } from "../dialogs/menu.js";
import { openRules } from "../dialogs/rules.js";
import { h } from "../page/dom.js";
import { report, storageNote } from "../page/notices.js";
import { c, refreshAccount } from "../page/player.js";
import { gameLink } from "../page/routes.js";
import { forgetGame, recall, remember, saveGame } from "../page/storage.js";
import { about, ask, askOnce, isUnanswered, transport } from "../page/transport.js";
import { mount, redraw, Task } from "../page/views.js";
import { dotted, lang, listed, o, t } from "../page/words.js";
import { chime } from "../sound/sound.js";
import { Chat } from "./chat.js";
import { arrivalHelp, openNotice, refreshHosting } from "./hosting.js";
import { sharedLink } from "./links.js";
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
  #typed = { name: recall("name", "") };
  #task = new Task();
  #wasLost = false;

  /** `meanwhile` is what a guest is offered while they wait.
   * @param {HTMLElement} root
   * @param {{id: string, tokens: string[], invitation?: string, meanwhile(): Child}} visit
   * @param {() => void} started */
  constructor(root, { id, tokens, invitation, meanwhile }, started) {
    this.invitation = invitation;
    this.meanwhile = meanwhile;
    /** @type {Place} */
    this.place = { id, token: tokens[0] ?? null };
    this.bot = suggestedBot();
    this.chat = new Chat(this.place);
    this.page = mount(root, () => this.#view());
    const watch = () => ({ type: "watch", token: this.place.token, others: tokens.slice(1), lang });
    this.live = transport.follow(id, watch, (state) => {
      this.#state = state;
      if (state.status === "lobby") return redraw();
      if (this.place.token) chime();
      this.close();
      started();
    });
    this.live.addEventListener("change", () => this.#liveChanged());
    this.live.connect();
    addEventListener("visibilitychange", redraw, { signal: this.page.closed });
    document.title = "Rokokó";
  }

  refresh() {
    this.live.watch();
    redraw();
  }

  close() {
    this.page.close();
    this.live.close();
  }

  /** The host may have started the server again, so that friends can reach it. */
  #liveChanged() {
    const { status } = this.live;
    if (status === "open" && this.#wasLost) refreshHosting().catch(report);
    // If the device was signed out, this tells it so.
    if (status === "unseated") refreshAccount().catch(report);
    this.#wasLost = status === "lost";
    redraw();
  }

  #giveUp() {
    const { id, token } = this.place;
    this.#task.run(async () => {
      await ask("reseat", { id, token, seat: this.#state?.seat ?? -1 });
      forgetGame(id);
      location.hash = "";
    });
  }

  #view() {
    if (["refused", "unseated"].includes(this.live.status))
      return framedPage("Rokokó", "small", h("p", { role: "alert" }, o("connection_unseated")));
    const state = this.#state;
    const banners = [
      connectionBanner(this.live),
      state && movedBanner(this.place, state, this.live),
    ];
    return [state && this.#page(state), h("div.status-bars", { role: "status" }, banners)];
  }

  /** @param {State} state */
  #page(state) {
    const hosts = listed(state.seats.flatMap((seat) => (seat.host ? seat.name : [])));
    const me = state.seats[state.seat ?? -1];
    const title = hosts ? o("table_of", { name: hosts }) : o("new_table");
    const places = state.seats.map((seat, number) => this.#place(seat, number, state));
    const seats = h(
      "section.stack",
      { "aria-label": t("players") },
      h("ol.places.stack", places),
      h("p.hint", timeLimit(state.options), state.options.hints && ` ${o("hints_allowed")}`),
      state.options.rated && h("p.hint", c("rated_table")),
    );
    if (!me) return framedPage(title, "small", this.#joinForm(state, hosts), seats);
    const route = ["join", state.id, state.invitation ?? ""];
    return framedPage(
      title,
      "roomy",
      state.invitation
        ? [
            h("h2", o("invite")),
            sharedLink(route, o("invitation"), o("invite_note"), arrivalHelp()),
          ]
        : [h("p.awaiting", o("await_host", { name: hosts })), this.meanwhile()],
      about.share_url && openNotice(),
      me.host && about.open_tables && this.#listing(state),
      h("div.columns", seats, this.chat.draw(this.live, state.seats)),
      problem(this.#task.problem),
      me.host && this.#start(state),
      h(
        "div.buttons.links",
        link(o("this_table"), () => openThisTable(this.place, state)),
        link(t("rules"), openRules),
        !me.host && link(o("give_up_seat"), () => this.#giveUp()),
      ),
    );
  }

  /** @param {State} state */
  #listing({ options }) {
    return checkbox(c("list_table"), options.listed, async (listed, box) => {
      await this.#task.run(() => ask("listing", { ...this.place, listed }));
      if (this.#task.problem) box.checked = options.listed;
    });
  }

  /** For someone without a seat. @param {State} state @param {string} hosts */
  #joinForm({ id, seats, options }, hosts) {
    // The last seat may be this very person's, if the answer was lost.
    if (!seats.some((seat) => seat.open) && !isUnanswered(id))
      return [h("p.awaiting", o("table_full")), problem(this.#task.problem)];
    if (!this.invitation) return h("p.awaiting", o("uninvited", { name: hosts || o("the_host") }));
    const props = { autofocus: true, autocomplete: "nickname", maxlength: about.limits.name };
    const name = labelled(o("your_name"), input(this.#typed, "name", props));
    const send = () => {
      remember("guest_name", this.#typed.name.trim());
      return join(id, this.invitation, options.turn_seconds);
    };
    return form(
      this.#task,
      { action: o("take_seat"), send },
      h("p", o("invited")),
      storageNote(),
      name,
    );
  }

  /** @param {Seat} seat @param {number} number @param {State} state */
  #place(seat, number, state) {
    const hosting = state.seats[state.seat ?? -1]?.host;
    const put = (/** @type {string | null} */ bot) => () =>
      this.#task.run(() => ask("reseat", { ...this.place, seat: number, bot }));
    const notes = dotted(
      number === state.seat && t("status_you"),
      seat.host && o("host"),
      seat.bot && `${botKind(seat.bot)} · ${about.ratings[seat.bot]}`,
    );
    return h(
      `li.inline.loose.${seat.open ? "open-seat" : "paper"}`,
      h("span.sitter", seal(number), presenceMark(seat, number, this.live.presence)),
      seat.bot && botPortrait(seat.bot),
      h("span.sitting.cluster.grow", h("b", seat.name), h("small", notes)),
      hosting && seat.open && link(o("seat_a_bot"), put(this.bot)),
      hosting &&
        !seat.open &&
        !seat.host &&
        tool("close", o("free_seat", { name: seat.name }), put(null)),
    );
  }

  /** @param {State} state */
  #start({ seats }) {
    const n = seats.filter((seat) => seat.open).length;
    const choose = (/** @type {string} */ bot) => (this.bot = bot);
    const bots = select(null, this.bot, choose, botOptions(this.bot));
    const fill = h("label.buttons", o("fill_with", { n }), bots);
    const start = (/** @type {string | null} */ bot) => () =>
      this.#task.run(() => ask("start", { ...this.place, bot }));
    return h(
      "div.starting.buttons",
      n > 0 && h("div.row", fill, portraitButton(this.bot, choose)),
      h("div.submit", primary(t("start_game"), start(this.bot))),
      n > 0 && seats.length - n > 1 && link(o("start_without", { n }), start(null)),
    );
  }
}
