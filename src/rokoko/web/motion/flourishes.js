// Flourishes mark events: gains float up, a guest turns, a seal stamps, a round is announced.

import { art, changes, GOODS } from "../art/art.js";
import { portrait } from "../draw/rivals.js";
import { h, render, shown } from "../page/dom.js";
import { announce } from "../page/notices.js";
import { PAINT_MS } from "../page/pace.js";
import { t } from "../page/words.js";
import { find, stillness } from "./pointing.js";
import { flash } from "./travel.js";

const LANDED_MS = 380;

/** @param {string} className @param {...Child} children */
function loose(className, ...children) {
  const element = document.createElement("div");
  element.className = className;
  render(element, ...children);
  return element;
}

/** What each seat gained or paid over all the events, beside its figure. @param {GameEvent[]} events */
function floatGains(events) {
  const floats = [...new Set(events.map((event) => event.seat))].flatMap((seat) =>
    GOODS.flatMap((good) => {
      const n = events.reduce(
        (sum, event) => sum + (event.seat === seat ? (event[good] ?? 0) : 0),
        0,
      );
      const figure = n ? find(`${good}:${seat}`) : undefined;
      if (!figure) return [];
      // Among the rivals' rows, up would be somebody else's.
      const across = figure.closest(".rivals") ? (good === "prestige" ? -30 : 22) : 0;
      return { at: figure.getBoundingClientRect(), across, amounts: { [good]: n } };
    }),
  );
  for (const { at, across, amounts } of floats) {
    const element = loose(across ? "float slim" : "float", changes(amounts));
    const down = across ? 0 : at.y < 40 ? 26 : -26;
    /** @param {number} part */
    const translate = (part) => {
      const gone = stillness.matches ? 1 : part;
      return `${at.x + across * gone}px ${at.y + down * gone}px`;
    };
    const frames = [
      { translate: translate(0), opacity: 0 },
      { translate: translate(0.8), opacity: 1, offset: 0.2 },
      { translate: translate(1), opacity: 1, offset: 0.8 },
      { translate: translate(1.2), opacity: 0 },
    ];
    flash(element, frames, { duration: 1300 });
  }
}

/** @param {GameEvent} event */
function arrive({ type, space }) {
  const place = find(type === "all_halls" || type === "favour" ? type : `space:${space}`);
  if (!place || stillness.matches) return;
  const delay = type === "rent" ? LANDED_MS : 0;
  const stamp = { scale: [3, 0.85, 1], opacity: [0, 1, 1] };
  for (const seal of place.querySelectorAll(".seal")) {
    seal.animate(stamp, { duration: 360, delay, fill: "backwards", easing: "ease-in" });
  }
  const guest = place.querySelector(".figure");
  guest?.animate(
    { scale: ["1 1", "-1 1", "1 1"] },
    { duration: 700, delay, easing: "ease-in-out" },
  );
  place
    .querySelector(".burst")
    ?.animate({ scale: [0, 1.5, 1] }, { duration: 800, easing: "ease-out" });
}

/** @param {number} round @param {number} rounds */
function proclaim(round, rounds) {
  const note = round === rounds ? t("last_round") : t("income_paid");
  const banner = loose(
    "proclamation",
    art("crest", "crest"),
    h("b", t("round_of", { n: round, rounds })),
    h("span", note),
  );
  const scale = stillness.matches ? 1 : 0.85;
  const frames = [
    { opacity: 0, scale },
    { opacity: 1, scale: 1, offset: 0.15 },
    { opacity: 1, offset: 0.8 },
    { opacity: 0, scale: 1 },
  ];
  flash(banner, frames, { duration: 1700 });
  if (stillness.matches) return;
  for (const [index, dealt] of shown(".tray .tile, .offer .card").entries()) {
    const timing = { duration: 300, delay: 30 * index };
    dealt.animate({ opacity: [0, 1], scale: [0.7, 1] }, { ...timing, fill: "backwards" });
  }
}

/** A rival's remark lies over the top bar for a few seconds, where it hides nothing of the game.
 * @param {TableView} table @param {number} seat @param {string} text */
export function speak(table, seat, text) {
  const { name } = table.state.seats[seat];
  const bubble = loose("quip", portrait(table, seat), h("p", h("b", name), " ", text));
  flash(bubble, { opacity: [0, 1, 1, 0], offset: [0, 0.04, 0.94, 1] }, { duration: 5500 });
  announce(`${name}: ${text}`);
}

/** @param {GameEvent[]} events @param {number} rounds how many the game has */
export function flourish(events, rounds) {
  // The move itself is painted first.
  if (events.length) setTimeout(() => floatGains(events), PAINT_MS);
  for (const event of events.slice(-12)) {
    if (["rent", "fund", "favour", "all_halls"].includes(event.type)) arrive(event);
    if (event.type === "round") proclaim(event.round ?? 1, rounds);
  }
}
