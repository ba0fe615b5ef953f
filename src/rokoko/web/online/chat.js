// The players' conversation, in the lobby and at the table.

import { seal } from "../art/art.js";
import { withValue } from "../dialogs/controls.js";
import { h } from "../page/dom.js";
import { report } from "../page/notices.js";
import { recallForGame, rememberForGame } from "../page/storage.js";
import { ask, newQueue } from "../page/transport.js";
import { redraw } from "../page/views.js";
import { lang, o } from "../page/words.js";
import { icon } from "./parts.js";

const LONGEST = 500;

/** @param {ChatLine} line @param {Seat[]} seats */
export function chatLine({ number, name, text, sent_at }, seats) {
  const seat = seats.findIndex((other) => !other.bot && other.name === name);
  const sent = new Date(sent_at * 1000);
  const today = sent.toDateString() === new Date().toDateString();
  const when = sent.toLocaleString(lang, {
    weekday: today ? undefined : "short",
    hour: "numeric",
    minute: "numeric",
  });
  const words = [h("b", { dir: "auto" }, name), " ", h("time.caption", when)];
  const message = h("p", words, h("span", { dir: "auto" }, text));
  return h("div.said", { key: number }, h("span", seat >= 0 && seal(seat)), message);
}

export class Chat {
  /** Lines go out one by one, in the order written. */
  #inTurn = newQueue();
  /** The number of the last line reported as read. */
  #read = 0;

  /** @param {Place} place */
  constructor(place) {
    this.place = place;
  }

  /** Stored, so that neither a reload nor a failed sending loses any words. */
  get #draft() {
    return recallForGame("draft", this.place.id) ?? "";
  }

  set #draft(text) {
    rememberForGame("draft", this.place.id, text || undefined);
    redraw();
  }

  /** @param {Event} event */
  #submit(event) {
    event.preventDefault();
    const text = this.#draft.trim();
    if (!text) return;
    const { id, token } = this.place;
    this.#draft = "";
    this.#inTurn(() => ask("chat", { id, token, text })).catch((error) => {
      this.#draft = `${text}\n${this.#draft}`.trim();
      report(error);
    });
  }

  /** Lines are read once drawn on a page that is in view, which a locked phone's is not.
   * @param {Live} live */
  #markRead({ chat, unread }) {
    const number = chat.at(-1)?.number ?? 0;
    if (!unread || number <= this.#read || document.hidden) return;
    const { id, token } = this.place;
    this.#read = number;
    ask("read_chat", { id, token, number }).catch(() => (this.#read = 0));
  }

  /** @param {Live} live @param {Seat[]} seats */
  draw(live, seats) {
    this.#markRead(live);
    const input = {
      value: this.#draft,
      rows: Math.min(3, this.#draft.split("\n").length),
      dir: "auto",
      maxlength: LONGEST,
      autocomplete: "off",
      enterkeyhint: "send",
      placeholder: o("chat_write"),
      "aria-label": o("chat_write"),
      oninput: withValue((typed) => (this.#draft = typed)),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key === "Enter" && !event.shiftKey && !event.isComposing) this.#submit(event);
      },
    };
    const said = live.chat.map((line) => chatLine(line, seats));
    const lines = h("div", said.length ? said : h("p.hint.centred", o("chat_empty")));
    const send = h("button.tool", { type: "submit", "aria-label": o("chat_send") }, icon("send"));
    return h(
      "div.chat",
      h("div.chat-lines", { role: "log", tabindex: 0, "aria-label": o("chat") }, lines),
      h("form.inline", { onsubmit: this.#submit.bind(this) }, h("textarea", input), send),
    );
  }
}
