// Who sits where: the rows of the new-game form, and the same question for a game taken up midway.

import { art, seal } from "../art/art.js";
import { field, h } from "../page/dom.js";
import { explain } from "../page/notices.js";
import { makeGame } from "../page/routes.js";
import { recall } from "../page/storage.js";
import { about, askOnce, Refusal, transport, upload } from "../page/transport.js";
import { lang, o, t } from "../page/words.js";
import { openDialog } from "./dialogs.js";

/** A row of the form. `kind` is "person", "friend" or a bot's level.
 * @typedef {{kind: string, name: string}} Row */

export const ownName = () => recall("name", "") || t("default_name");

/** The opponent for a newcomer. @param {About} server */
export const gentleBot = ({ bots }) => (bots.includes("apprentice") ? "apprentice" : bots[0]);

/** What a seat can be, each with its label. @param {About} server @param {boolean} inviting */
const seatKinds = ({ bots }, inviting) => [
  ["person", t("person")],
  ...(inviting ? [["friend", o("friend")]] : []),
  ...bots.map((bot) => [bot, t(`level_${bot}`)]),
];

/** @param {Row[]} rows @returns {SeatRequest[]} */
export function seatRequests(rows) {
  const seats = rows.map(({ kind, name }, seat) => {
    if (kind === "person") return { name: name.trim() || t("numbered_name", { n: seat + 1 }) };
    return kind === "friend" ? { open: true } : { bot: kind };
  });
  const { compare } = new Intl.Collator(lang, { sensitivity: "accent" });
  const names = seats.flatMap((seat) => seat.name ?? []).sort(compare);
  const name = names.find((one, index) => index > 0 && compare(one, names[index - 1]) === 0);
  if (name) throw new Refusal(t("same_name", { name }), 422);
  return seats;
}

/** @param {string} symbol @param {string} label @param {boolean} enabled @param {() => void} onclick */
export const rowTool = (symbol, label, enabled, onclick) =>
  h(
    "button.tool",
    { type: "button", "aria-label": label, disabled: !enabled, onclick },
    art(symbol),
  );

/** @param {Row[]} rows changed in place @param {About} server @param {() => void} redraw
 * @param {(seat: number) => Child} [tools] only for a new deal, to which friends may be invited */
export function seatRows(rows, server, redraw, tools) {
  const items = rows.map((row, seat) => {
    const n = seat + 1;
    const kind = {
      value: row.kind,
      "aria-label": t("seat_kind", { n }),
      onchange: (/** @type {Event} */ event) => {
        row.kind = field(event).value;
        redraw();
      },
    };
    const name = {
      type: "text",
      value: row.name,
      maxlength: server.limits.name,
      placeholder: t("numbered_name", { n }),
      "aria-label": t("seat_name", { n }),
      oninput: (/** @type {Event} */ event) => {
        row.name = field(event).value;
        redraw();
      },
    };
    return h(
      "li",
      null,
      seal(seat),
      h(
        "select",
        kind,
        seatKinds(server, Boolean(tools) && transport.can.online).map(([value, label]) =>
          h("option", { value }, label),
        ),
      ),
      row.kind === "person"
        ? h("input", name)
        : h("small", null, row.kind === "friend" ? o("friend_note") : t(`level_${row.kind}_note`)),
      tools?.(seat),
    );
  });
  return h("ol.seats", null, items);
}

/**
 * A dialog whose form makes a game. A refusal is shown in it, and nothing typed is lost.
 * @param {() => string} title
 * @param {(redraw: () => void, attempt: (work: () => Promise<unknown>) => void) => Child} fields
 * @param {() => Promise<Created>} create
 * @param {() => string} [action] what its button says
 */
export function openGameForm(title, fields, create, action = () => t("start_game")) {
  let problem = "";
  let busy = false;
  return openDialog("setup", ({ redraw }) => {
    /** @param {() => Promise<unknown>} work */
    async function attempt(work) {
      if (busy) return;
      busy = true;
      problem = await work().then(() => "", explain);
      busy = false;
      redraw();
    }
    /** @param {Event} event */
    function onsubmit(event) {
      event.preventDefault();
      attempt(() => makeGame(create));
    }
    const start = h("button.button.primary", { type: "submit" }, action());
    const foot = h("div.submit", null, h("p.problem", { role: "alert" }, problem), start);
    return { title: title(), body: h("form", { onsubmit }, fields(redraw, attempt), foot) };
  });
}

/** @param {SeatRequest[] | Seat[]} seats @param {(seats: SeatRequest[]) => Promise<Created>} create */
async function askWhoPlays(seats, create) {
  const server = await about();
  const rows = seats.map(({ name, bot }) => ({
    kind: bot ?? "person",
    name: bot ? "" : (name ?? ""),
  }));
  openGameForm(
    () => t("who_plays"),
    (redraw) => [h("p", null, t("who_plays_note")), seatRows(rows, server, redraw)],
    async () => create(seatRequests(rows)),
  );
}

/** @param {string} id a finished game @param {number} at @param {Seat[]} seats */
export const openPlayOn = (id, at, seats) =>
  askWhoPlays(seats, (chosen) => askOnce("play_on", { id, at, seats: chosen }));

/** @param {File} file */
export async function openRecord(file) {
  const record = await upload("check_record", file);
  if (record.is_over) await makeGame(() => askOnce("open_record", { file }));
  else await askWhoPlays(record.seats, (chosen) => askOnce("open_record", { file, seats: chosen }));
}
