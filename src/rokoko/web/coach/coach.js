// The coach at one table: lets the lesson, a hint or a reviewed turn speak, and marks the pieces.

import { announce } from "../page/notices.js";
import { Hints } from "./hints.js";
import { Lesson } from "./lesson.js";
import { clearPlace, markPieces, reveal } from "./marks.js";
import { Review } from "./review.js";

const styled = ["coach", "review"].map(
  (name) =>
    new Promise((done) => {
      const href = `/static/css/${name}.css`;
      const link = { rel: "stylesheet", href, onload: done, onerror: done };
      document.head.append(Object.assign(document.createElement("link"), link));
    }),
);

export class Coach {
  /** @type {Remark | undefined} */
  #remark;
  #told = "";
  #place = "over-palace";

  /** @param {import("../table/screen.js").TableScreen} screen @param {AbortSignal} closed */
  constructor(screen, closed) {
    this.screen = screen;
    this.lesson = new Lesson(screen);
    this.hints = new Hints(screen);
    this.review = new Review(screen, closed);
  }

  async open() {
    await Promise.all([...styled, this.lesson.open()]);
  }

  /** Adds the coach's parts to a table about to be drawn. @param {Table} table */
  join(table) {
    const teaching = this.lesson.guide(table);
    const hinting = this.hints.remark(table);
    this.#remark = teaching ?? hinting ?? this.review.remark(table);
    table.coach = {
      card: this.#remark?.card(this.#place),
      hint: !teaching && this.hints.button(table),
      review: this.review.button(),
      barred: teaching && this.lesson.barred,
    };
  }

  /** Once the table is drawn. */
  point() {
    const { key = "", marks = [], spoken = "" } = this.#remark ?? {};
    markPieces(marks);
    if (key === this.#told) return;
    this.#told = key;
    if (spoken) announce(spoken);
    const place = clearPlace(marks) ?? this.#place;
    if (place !== this.#place) {
      this.#place = place;
      this.screen.draw();
    }
    reveal(marks, (tab) => this.screen.input.showTab(tab));
  }
}
