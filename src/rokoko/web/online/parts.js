// The words, icons and small marks that the lobby and the table share.

import { onEscape, tool } from "../dialogs/controls.js";
import { h } from "../page/dom.js";
import { about } from "../page/transport.js";
import { redraw } from "../page/views.js";
import { lang, o, t } from "../page/words.js";

const ICONS = {
  chat: "M16 5C9 5 4 9.2 4 14.5c0 3 1.6 5.5 4.2 7.2Q8 25 5.5 27q5 0 7.7-3.3 1.4.3 2.8.3c7 0 12-4.2 12-9.5S23 5 16 5ZM10.5 12.5h11M10.5 17h7",
  friends:
    "M12 6a4.5 4.5 0 1 0 .01 0ZM3 27q0-9 9-9t9 9ZM20 7.5a4 4 0 1 1 0 7.5M23 18.5q6 1 6 8.5h-4.5",
  person: "M16 5a5.5 5.5 0 1 0 .01 0ZM5 28q0-9 11-9t11 9Z",
  hourglass: "M8 4h16M8 28h16M10 4q0 8 6 12-6 4-6 12M22 4q0 8-6 12 6 4 6 12M12.5 27 16 22l3.5 5Z",
  key: "M16 14v14M12 28h8M16 12C13 4 4 4 4 10.5S13 17 16 12c3-8 12-8 12-1.5S19 17 16 12Z",
  eye: "M2 16q14-16 28 0-14 16-28 0ZM16 12a4 4 0 1 0 .01 0Z",
  send: "M4 15 28 5l-6 23-7-9ZM15 19 28 5",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  h("svg.stroked", { viewBox: "0 0 32 32", "aria-hidden": true }, h("path", { d: ICONS[name] }));

/** A seat's presence as a full dot, a hollow one or a clockwork key, never by colour alone.
 * @param {Seat} seat @param {number} number @param {Presence | undefined} presence */
export function presenceMark(seat, number, presence) {
  if (seat.bot || seat.open || !presence) return null;
  const kind = seat.away ? "stand_in" : presence.seats.includes(number) ? "here" : "absent";
  const title = o(`presence_${kind}`, { name: seat.name });
  return h(
    "span.presence.roundel",
    { role: "img", "aria-label": title, "data-presence": kind, tip: () => ({ title }) },
    seat.away && icon("key"),
  );
}

/** @type {[string, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** @param {number} n @param {string} unit @param {"long" | "narrow"} unitDisplay */
const measure = (n, unit, unitDisplay) =>
  new Intl.NumberFormat(lang, { style: "unit", unit, unitDisplay }).format(n);

/** "5 minutes", in the largest unit that fits exactly. @param {number} seconds */
export function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? UNITS[3];
  return measure(seconds / size, unit, "long");
}

/** "2d", "5h" or "4:07". @param {number} seconds */
export function countdown(seconds) {
  const left = Math.max(0, Math.ceil(seconds));
  if (left >= 2 * 86_400) return measure(Math.round(left / 86_400), "day", "narrow");
  if (left > 3600) return measure(Math.round(left / 3600), "hour", "narrow");
  return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
}

/** @param {string} kind @param {Child} text @param {Child} [action] */
export const banner = (kind, text, action) =>
  h(`div.status-bar.inline.${kind}`, { key: kind }, h("span", text), action);

/** What a list of games says of one, besides who plays and how it stands.
 * @param {Summary} game */
export function gameNotes({ options, rated, deadline, unread, absence }) {
  const left = deadline && countdown(deadline - Date.now() / 1000);
  const notes = [
    absence && h("span.inline.tight.urgent", icon("key"), o(`list_${absence}`)),
    left && h("span.inline.tight", icon("hourglass"), o("list_deadline", { time: left })),
    unread > 0 && h("span.inline.tight", icon("chat"), o("list_unread", { n: unread })),
    options.league && h("span", o("list_league")),
    rated && h("span", o("list_rated")),
  ].filter(Boolean);
  return notes.length > 0 && h("span.game-notes.cluster", notes);
}

/** @param {Live} live */
export function connectionBanner({ status }) {
  const key = status === "lost" && about.may_move ? "moved" : status;
  return status !== "open" && status !== "opening" && banner("lost", o(`connection_${key}`));
}

/** A small window over the table, which Esc closes. @param {string} title @param {() => void} close
 * @param {Child} body @param {{kind?: string, move?: string}} [marks] its class, and its `data-move` */
export function sidePanel(title, close, body, { kind, move } = {}) {
  const onkeydown = onEscape(() => {
    close();
    redraw();
  });
  const props = { key: kind, class: kind, "aria-label": title, onkeydown };
  const shut = tool("close", t("close"), close, { "data-move": move });
  return h("aside.chat-panel", props, h("header.spread", h("h2", title), shut), body);
}
