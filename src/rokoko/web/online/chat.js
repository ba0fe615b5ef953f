// The players' conversation, in the lobby and at the table.

import { seal } from "../art/art.js";
import { field, h } from "../page/dom.js";
import { report } from "../page/notices.js";
import { ask } from "../page/transport.js";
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
  return h(
    "div.said",
    { key: number },
    h("span.speaker", null, seat >= 0 && seal(seat)),
    h("p", null, h("b", null, name), " ", h("time", null, when), h("span", { dir: "auto" }, text)),
  );
}

export class Chat {
  /** Kept here, so that closing the chat or a failed sending loses no words. */
  #draft = "";
  #sending = false;

  /** @param {() => Place} place @param {() => void} redraw */
  constructor(place, redraw) {
    this.place = place;
    this.redraw = redraw;
  }

  /** @param {Event} event */
  async #submit(event) {
    event.preventDefault();
    const text = this.#draft;
    if (this.#sending || !text.trim()) return;
    const { id, token } = this.place();
    this.#sending = true;
    try {
      await ask("chat", { id, token, text });
      if (this.#draft.startsWith(text)) this.#draft = this.#draft.slice(text.length);
    } catch (error) {
      report(error);
    }
    this.#sending = false;
    this.redraw();
  }

  /** @param {ChatLine[]} lines @param {Seat[]} seats */
  draw(lines, seats) {
    const input = {
      type: "text",
      value: this.#draft,
      maxlength: LONGEST,
      autocomplete: "off",
      enterkeyhint: "send",
      placeholder: o("chat_write"),
      "aria-label": o("chat_write"),
      oninput: (/** @type {Event} */ event) => {
        this.#draft = field(event).value;
        this.redraw();
      },
    };
    const said = lines.map((line) => chatLine(line, seats));
    return h(
      "div.chat",
      null,
      h(
        "div.chat-lines",
        { role: "log", tabindex: 0, "aria-label": o("chat") },
        h("div", null, said.length ? said : h("p.hint", null, o("chat_empty"))),
      ),
      h(
        "form",
        { onsubmit: (/** @type {Event} */ event) => this.#submit(event) },
        h("input", input),
        h("button.tool", { type: "submit", "aria-label": o("chat_send") }, icon("send")),
      ),
    );
  }
}
