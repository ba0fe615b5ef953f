// The guided first game. Where it stands follows from the moves made, so it resumes by itself.

import { art } from "../art/art.js";
import { primary, tool, twoLineButton } from "../dialogs/controls.js";
import { openDialog } from "../dialogs/dialogs.js";
import { allowed } from "../draw/piece.js";
import { selectorOf } from "../motion/pointing.js";
import { h } from "../page/dom.js";
import { ask } from "../page/transport.js";
import { say, wordsOf } from "../page/words.js";
import { movesBy } from "./following.js";
import { bookmark, moveBookmark } from "./offer.js";
import { selectorOfMove } from "./pins.js";
import { pointsTable } from "./points.js";

const LEARNER = 0;

const word = wordsOf("coach.learn");

/** Makes bold the instruction, which stands between asterisks. @param {string} text */
const stressed = (text) =>
  text.split("*").map((part, index) => (index % 2 ? h("strong", part) : part));

export class Lesson {
  /** Empty unless this game is the lesson. @type {LessonStep[]} */
  #steps = [];
  /** How many steps the learner has gone back, to read them again. */
  #back = 0;
  #answer = -1;

  /** @param {GameSession} session @param {() => void} redraw */
  constructor(session, redraw) {
    this.session = session;
    this.redraw = redraw;
  }

  get barred() {
    return word("barred");
  }

  /** Fetches the steps, at the start and whenever the language changes. */
  async open() {
    const { id, over } = bookmark();
    if (id === this.session.id && !over) this.#steps = await ask("lesson", { id });
  }

  /** Bars every move but the one asked for. @param {TableView} table @returns {Remark | undefined} */
  guide(table) {
    if (!this.#steps.length) return undefined;
    const made = movesBy(table.log, LEARNER).length;
    const reached = this.#reached(made);
    const { after, moves } = this.#steps[reached];
    const due = table.offers.size > 0 && made >= after;
    const owed = due ? moves.slice(made - after) : [];
    const strayed = due ? owed.some((move) => !allowed(table, move)) : table.offers.size;
    if (strayed || made > (this.#steps.at(-1)?.after ?? 0) || table.state.is_over) {
      // The game has left the script, on another device perhaps, so the steps are no longer true.
      this.#end();
      return undefined;
    }
    const index = Math.max(0, reached - this.#back);
    const step = this.#steps[index];
    const asked = this.#back ? [] : owed;
    for (const [move, offer] of table.offers) {
      if (!offer.why && !asked.includes(move))
        table.offers.set(move, { ...offer, why: this.barred });
    }
    // Taking back a card to play another would leave the script.
    Object.assign(table.state, { can_undo: false, can_take_back: false });
    const said = !due ? word("watch") : this.#back ? step.text.replaceAll("*", "") : step.text;
    const selectors = due ? [...asked.map(selectorOfMove), ...step.look.map(selectorOf)] : [];
    return {
      key: `lesson ${due ? index : "watch"} ${this.#answer}`,
      pins: selectors.map((selector) => ({ selector })),
      spoken: due ? (step.answers[this.#answer]?.reply ?? said.replaceAll("*", "")) : "",
      card: (place) => this.#card(table, index, due, said, place),
    };
  }

  /** The first step that is neither played nor read. @param {number} made */
  #reached(made) {
    const played = this.#steps.findLastIndex(
      ({ after, moves }) => moves.length && made >= after + moves.length,
    );
    const { read } = bookmark();
    return this.#steps.findIndex(
      (step, index) => index > played && (step.moves.length || index >= read),
    );
  }

  /** @param {TableView} table @param {number} index @param {boolean} due @param {string} text
   * @param {string} place */
  #card(table, index, due, text, place) {
    const { title, key, moves, answers } = this.#steps[index];
    const n = this.#steps.length;
    const last = index === n - 1;
    const reading = due && (!moves.length || this.#back > 0);
    const answer = due ? answers[this.#answer] : undefined;
    const asking = reading && answers.length > 0 && !answer?.right && !this.#back;
    /** @param {number} back @param {number} [chosen] */
    const turnTo = (back, chosen = -1) => {
      this.#back = back;
      this.#answer = chosen;
      this.redraw();
    };
    const next = {
      "data-first": "",
      "data-move": "lesson",
      onclick: () => {
        if (last) this.#end();
        else if (!this.#back) moveBookmark({ read: index + 1 });
        turnTo(Math.max(0, this.#back - 1));
      },
    };
    const where = word("step", { step: index + 1, n });
    const choices = answers.map((each, chosen) => {
      const wrong = chosen === this.#answer;
      const props = { "data-move": !wrong && `answer ${chosen}`, "aria-disabled": wrong };
      return h("button.button", { ...props, onclick: () => turnTo(0, chosen) }, each.text);
    });
    // The step's number makes Next a new control after each tap, so a double tap skips no step.
    const onward = [word(last ? "play_on" : "next"), h("span.unseen", ` (${where})`)];
    return h(
      "section.coach.lesson",
      {
        key: "lesson",
        "aria-label": say("coach.name"),
        "data-lesson": due && key,
        class: [place, reading && "reading"],
      },
      h("span.tutor", art("master", "cameo")),
      h("h2", title, h("small", `${index + 1} / ${n}`)),
      due &&
        index > 0 &&
        tool("back", word("back"), () => turnTo(this.#back + 1), { class: "back" }),
      tool("close", word("options"), () => this.#askWhereTo(), { class: "shut" }),
      h("p.speech", { key: text }, stressed(text)),
      answer && h("p.reply", { key: answer.reply, class: answer.right && "right" }, answer.reply),
      due && key === "ball" && pointsTable(table.state.seats, table.standings.scores, [0, 1]),
      reading && h("div.deeds", asking ? choices : h("button.button.primary", next, onward)),
      h("span.progress", { role: "img", "aria-label": where, vars: { share: (index + 1) / n } }),
    );
  }

  #askWhereTo() {
    openDialog("small leaving", ({ close }) => {
      const skip = () => {
        this.#end();
        close();
        this.redraw();
      };
      const body = [
        twoLineButton({ href: "#" }, word("leave"), word("leave_note")),
        twoLineButton({ onclick: skip }, word("skip"), word("skip_note")),
        primary(word("stay"), close),
      ];
      return { title: word("options"), body };
    });
  }

  #end() {
    this.#steps = [];
    moveBookmark({ over: true });
  }
}
